"""The questions that rules share. Nothing here registers a rule."""
