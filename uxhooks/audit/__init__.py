"""Judges rendered pages in Chromium, with the linter's rules, settings and score."""
