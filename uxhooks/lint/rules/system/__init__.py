"""Drift from the committed design system. Imported only where a project has one."""
