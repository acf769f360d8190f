"""Matches typed text against known phrases, ignoring case, accents, plurals and hyphens."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Generic, TypeVar

T_co = TypeVar("T_co", covariant=True)

_WORD = re.compile(r"[^\W_]+")
_ACCENT_OR_APOSTROPHE = re.compile("[\u0300-\u036f'’]")


def plain_words(text: str) -> list[str]:
    folded = text.casefold().replace("&", " and ")
    if not folded.isascii() or "'" in folded:
        folded = _ACCENT_OR_APOSTROPHE.sub("", unicodedata.normalize("NFKD", folded))
    return _WORD.findall(folded)


def stems(text: str) -> tuple[str, ...]:
    return tuple([_singular(word) if word[-1] == "s" else word for word in plain_words(text)])


def phrase_key(text: str) -> str:
    """Stems without spaces, so "e-commerce" finds "ecommerce" and "web app" finds "webapp"."""
    return "".join(stems(text))


def _singular(word: str) -> str:
    if len(word) <= 3 or word.endswith(("ss", "us", "news")):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("ches", "shes", "xes", "sses")) else word[:-1]


class Phrasebook(Generic[T_co]):
    """Maps phrases to meanings. A phrase that is listed twice keeps its first meaning."""

    def __init__(self, meanings: Iterable[tuple[str, T_co]]) -> None:
        self.phrases: dict[str, T_co] = {}
        self._by_key: dict[str, T_co] = {}
        self._longest = 1
        for phrase, meaning in meanings:
            words = stems(phrase)
            self.phrases.setdefault(phrase, meaning)
            self._by_key.setdefault("".join(words), meaning)
            if len(words) >= self._longest:
                self._longest = len(words) + 1

    def exact(self, text: str) -> T_co | None:
        return self._by_key.get(phrase_key(text))

    def scan(self, text: str) -> tuple[list[T_co], list[str]]:
        """The meanings in `text`, by longest match from left to right, and the unmatched words."""
        typed, words = plain_words(text), stems(text)
        found: list[T_co] = []
        left_over: list[str] = []
        start = 0
        while start < len(words):
            for end in range(min(len(words), start + self._longest), start, -1):
                if (meaning := self._by_key.get("".join(words[start:end]))) is not None:
                    found.append(meaning)
                    start = end
                    break
            else:
                left_over.append(typed[start])
                start += 1
        return found, left_over
