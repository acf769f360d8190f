"""Small helpers that every layer shares: errors, files, escaping, validation and resources."""
