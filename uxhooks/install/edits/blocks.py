"""Edits that keep our lines between markers, in Markdown and in shell scripts."""

import re
from dataclasses import dataclass
from typing import Protocol

from uxhooks.base import marked_block
from uxhooks.install.edits.syntax import UneditableError

_NAME = "instructions"
_SHELL_BLOCK = re.compile(r"^# uxhooks:start\n.*?^# uxhooks:end\n", re.DOTALL | re.MULTILINE)
# husky 8 and older run the whole script again from the line that sources their helper.
_SHELL_PREAMBLE = re.compile(r"(?:#!.*\n)?(?:(?:.*\n)*?\. .*husky\.sh.*\n)?")


class Edit(Protocol):
    """A change to one file's text. Applying or reverting it twice equals doing so once."""

    @property
    def path(self) -> str: ...

    def apply(self, text: str) -> str: ...

    def revert(self, text: str) -> str: ...


class TakenError(UneditableError):
    """The user has a file of their own under the name that we would use."""


@dataclass(frozen=True)
class MarkdownBlock:
    """`header` starts a new file. An `exclusive` block never joins a file of the user's."""

    path: str
    body: str
    header: str = ""
    exclusive: bool = False

    def apply(self, text: str) -> str:
        if self.exclusive and text and not marked_block.contains(text, _NAME):
            raise TakenError("you have one of your own")
        return marked_block.upsert(text or self.header, _NAME, self.body)

    def revert(self, text: str) -> str:
        if not marked_block.contains(text, _NAME):
            return text
        rest = marked_block.remove(text, _NAME)
        return "" if rest == self.header else rest


@dataclass(frozen=True)
class ShellBlock:
    """Goes at the top of a script, where no `exit` or `exec` can skip it."""

    path: str
    body: str

    def apply(self, text: str) -> str:
        block = f"# uxhooks:start\n{self.body}# uxhooks:end\n"
        if found := _SHELL_BLOCK.search(text):
            return text[: found.start()] + block + text[found.end() :]
        preamble = _SHELL_PREAMBLE.match(text or "#!/bin/sh\n")
        head = preamble[0] if preamble else ""
        return head + block + text[len(head) :]

    def revert(self, text: str) -> str:
        return _SHELL_BLOCK.sub("", text)
