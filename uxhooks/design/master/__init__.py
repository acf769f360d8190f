"""Writes MASTER.md and its pages. Reading it is in uxhooks.project, for the hooks."""
