"""Decides which decisions belong to a commit, however it was rewritten."""
