"""Unfinished work that was left on the page."""
