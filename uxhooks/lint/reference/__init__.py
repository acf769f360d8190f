"""Vocabularies that parsers and rules look things up in, one to a file."""


def words(text: str) -> frozenset[str]:
    """The set of the words in `text`."""
    return frozenset(text.split())
