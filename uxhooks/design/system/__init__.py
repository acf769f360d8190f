"""Builds a complete design system from a recommendation or from a project's own theme."""
