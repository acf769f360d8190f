"""A renderer for each output format."""
