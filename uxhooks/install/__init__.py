"""Wiring uxhooks into Git and into coding assistants, and taking it out again."""
