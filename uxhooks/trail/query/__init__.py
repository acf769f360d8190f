"""Reads decisions back, as the rows that commands print."""
