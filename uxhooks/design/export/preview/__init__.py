"""Draws a design system as a sample screen of the product, and as a sheet of its tokens."""
