"""Vocabularies that parsers and rules look things up in, one to a file."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())
