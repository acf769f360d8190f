"""Helpers that several rules share. Nothing here registers a rule."""
