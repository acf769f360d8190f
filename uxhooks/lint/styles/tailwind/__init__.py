"""Tailwind 3 and 4, read without running them."""
