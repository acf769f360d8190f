"""Turns a recommendation or a project's own theme into one complete design system."""
