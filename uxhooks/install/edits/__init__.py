"""Edits to files that belong to the user: nothing is lost, and each can be undone."""
