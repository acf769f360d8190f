"""Lessons: captured or mined, backed by evidence, and promoted by a person."""
