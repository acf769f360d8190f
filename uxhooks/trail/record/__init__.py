"""Builds the rows that hooks and commands append, and removes unused stubs."""
