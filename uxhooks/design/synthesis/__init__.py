"""Builds a fresh system from seven axes, instead of picking one from the catalogue."""
