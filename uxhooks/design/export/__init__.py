"""Writes a design system in the formats that code, tools and people read."""
