"""Shares trail rows through Git. Each clone writes refs of its own, so pushes never conflict."""
