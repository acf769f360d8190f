"""The colours and fonts that a project already has, for a design system to adopt."""
