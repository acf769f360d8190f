"""The generic, generated look."""
