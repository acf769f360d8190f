"""What a user says about a decision, checked and tidied."""

import os
import re
from typing import NamedTuple

from uxhooks.base.errors import UsageError
from uxhooks.base.files import is_within
from uxhooks.decisions import Row
from uxhooks.decisions.rows import CONFIDENCE_LEVELS, REVERTED
from uxhooks.trail.messages import one_line

_LONGEST_TEXT = 4000


class Notes(NamedTuple):
    decision: str | None = None
    why: str | None = None
    phase: str | None = None
    confidence: str | None = None
    evidence: str | None = None
    result: str | None = None

    def columns(self, root: str) -> Row:
        """The ledger columns that were given, each on one line. Blank text is not given."""
        given = {name: one_line(text) for name, text in self._asdict().items() if text}
        columns = {name: text for name, text in given.items() if text}
        for name, text in columns.items():
            if len(text) > _LONGEST_TEXT:
                raise UsageError(
                    f"the {name} is longer than {_LONGEST_TEXT} characters",
                    "Shorten it, and point to the detail with --evidence.",
                )
        if "confidence" in columns:
            columns["confidence"] = _confidence(columns["confidence"])
        if columns.get("result", "").lower() == REVERTED:
            columns["result"] = REVERTED
        if "evidence" in columns:
            columns["evidence"] = _from_root(columns["evidence"], root)
            columns["evidence_path"] = split_location(columns["evidence"])[0]
        return columns


def split_location(text: str) -> tuple[str, int | None]:
    """`path`, `path:12`, `path:12:4`, `path:12-20` or `path#L12`, as the path and the line."""
    found = re.fullmatch(r"(.+?)(?::|#L)(\d{1,9})(?:[:-]L?\d+)?", text)
    return (found[1], int(found[2])) if found else (text, None)


def _confidence(word: str) -> str:
    if word.lower() in CONFIDENCE_LEVELS:
        return word.lower()
    from uxhooks.base.validation import did_you_mean

    remedy = did_you_mean(word, CONFIDENCE_LEVELS)
    raise UsageError(f"'{word}' is not a confidence (high, medium, low or unknown)", remedy)


def _from_root(evidence: str, root: str) -> str:
    """Store a path as every clone can resolve it, and never as this machine names it."""
    path = split_location(evidence)[0]
    position = evidence[len(path) :]
    is_absolute = os.path.isabs(path)
    if "\0" in path or not (is_absolute or os.path.lexists(path)):
        return evidence
    real = os.path.realpath(path)
    if is_within(root, real):
        return os.path.relpath(real, root).replace(os.sep, "/") + position
    # A route such as /checkout looks absolute too, but names nothing on this machine.
    top_folder = os.sep.join(os.path.normpath(path).split(os.sep)[:2])
    is_local = is_absolute and os.path.exists(top_folder)
    return os.path.basename(real) + position if is_local else evidence
