"""The UI linter."""
