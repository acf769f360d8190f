"""Writes MASTER.md and its pages. The reader is in uxhooks.project, for the hooks to use."""
