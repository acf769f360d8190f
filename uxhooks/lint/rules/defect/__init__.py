"""Accessibility defects, after the W3C ACT rules and the accessible-name computation."""
