"""Word lists and tables for the parsers and rules."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())
