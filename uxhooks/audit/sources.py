"""Finds an element's line in the source, where something about it is written exactly once."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice

from uxhooks.audit.model import Node
from uxhooks.base.files import relative_name
from uxhooks.lint.diagnostic import Location
from uxhooks.lint.engine.locate import Lines
from uxhooks.lint.parse import ParseLimitError, parse
from uxhooks.lint.parse.languages import STYLE_LANGUAGES, language_of
from uxhooks.lint.selection import is_shipped_ui, machine_made
from uxhooks.lint.session import Session
from uxhooks.lint.snapshot import UnreadableError

# Anything shorter could be in the project by chance, while the element comes from a library.
_MIN_CLASSES = 3
_MIN_TEXT = 20
_MIN_TEXT_IN_OWN_FILE = 4


class Sources:
    def __init__(self, session: Session) -> None:
        self._tree = session.work_tree
        self.root = session.project.root
        self._code: dict[str, str] = {}

    def locate(self, node: Node, page_file: str | None) -> Location | None:
        """The page's own HTML file is tried first, unless it is a build's output."""
        own = relative_name(self.root, page_file) if page_file else ""
        if own and (text := self._read(own)):
            for clue in _clues(node, in_own_file=True):
                if found := self._only_match({own: text}, *clue, node):
                    return found
        # A file from elsewhere has nothing to do with this project's code.
        for clue in () if os.path.isabs(own) else _clues(node, in_own_file=False):
            if found := self._only_match(self._texts, *clue, node):
                return found
        return None

    @cached_property
    def _texts(self) -> dict[str, str]:
        paths = (path for path in self._tree.paths() if language_of(path) not in STYLE_LANGUAGES)
        return {path: text for path in paths if (text := self._read(path))}

    def _read(self, path: str) -> str | None:
        with suppress(UnreadableError):
            is_source = os.path.isabs(path) or is_shipped_ui(path)
            if is_source and not machine_made(path, self._tree.read(path)):
                return self._tree.text(path)
        return None

    def _only_match(
        self, texts: dict[str, str], word: str, pattern: str, node: Node
    ) -> Location | None:
        matches = (
            (path, match)
            for path, text in texts.items()
            if word in text and re.search(pattern, text)
            for match in re.finditer(pattern, self._without_comments(path, text))
        )
        if len(found := list(islice(matches, 2))) != 1:
            return None
        path, match = found[0]
        start, end = match.span(1)
        # The attribute of some other native tag belongs to some other element.
        holder = re.search(r"<([a-z][a-z0-9]*)\s[^<>]*$", match.string[max(0, start - 500) : start])
        if holder and holder[1] != node.tag:
            return None
        position = Lines(texts[path]).position
        return Location(path, start, end, *position(start), *position(end))

    def _without_comments(self, path: str, text: str) -> str:
        if path not in self._code:
            try:
                self._code[path] = parse(path, text).code
            except ParseLimitError:
                self._code[path] = text
        return self._code[path]


def _clues(node: Node, in_own_file: bool) -> Iterator[tuple[str, str]]:
    """Patterns for what may identify the element, each with a word that any match contains."""
    classes = node.attributes.get("class", "").split()
    if len(classes) >= _MIN_CLASSES or (classes and in_own_file and node.twins == 1):
        opening = r"""class=["']""" if in_own_file else r"""["'`]"""
        yield max(classes, key=len), rf"""{opening}\s*({_spaced(classes)})\s*["'`]"""
    if in_own_file:
        for name in ("id", "src"):
            if value := node.attributes.get(name):
                yield value, rf"""\s{name}=["']({re.escape(value)})["']"""
        if node.tag == "html":
            yield "<html", r"(<html)\b"
    if len(node.text) >= (_MIN_TEXT_IN_OWN_FILE if in_own_file else _MIN_TEXT):
        words = node.text.split()
        opening = rf"<{re.escape(node.tag)}(?:\s[^<>]*)?>" if in_own_file else r"""[>"'`]"""
        yield max(words, key=len), rf"""{opening}\s*({_spaced(words)})\s*[<"'`]"""


def _spaced(words: list[str]) -> str:
    return r"\s+".join(map(re.escape, words))
