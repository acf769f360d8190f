"""Vocabularies that parsers and rules look things up in, one to a file."""
