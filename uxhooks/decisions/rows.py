"""The columns of a ledger row, and its form as one line of JSON."""

from __future__ import annotations

import codecs
import json
import os
import time

from uxhooks.base.errors import UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

Row = dict[str, "Any"]

VERSION = 1
REVERTED = "reverted"
CONFIDENCE_LEVELS = ("high", "medium", "low", "unknown")
LOCKED_COLUMNS = (
    "_v",
    "ts",
    "command",
    "brief_id",
    "context_hash",
    "industry",
    "ui_type",
    "mode",
    "picked_brand",
    "picked_style",
    "picked_palette",
    "axes",
    "lint_score",
    "lint_high",
    "lint_med",
    "lint_low",
    "artifact_path",
    "user_accepted",
    "duration_ms",
)
PICK_COLUMNS = (
    "picked_style",
    "picked_palette",
    "picked_type_pair",
    "picked_motion",
    "picked_brand",
)
TRAIL_TEXT_COLUMNS = ("actor", "phase", "decision", "why", "confidence", "evidence", "result")
# Any row of a decision may carry these, and `Ledger.find` looks them up in the index.
LOOKUP_COLUMNS = ("sha", "parent_sha", "patch_id", "author_key", "evidence_path")

_MIRRORED_COLUMNS = frozenset((*LOCKED_COLUMNS, *PICK_COLUMNS, "id", "kind", "supersedes")) - {
    "artifact_path"
}
_TEXT_COLUMNS = (
    *("id", "kind", "supersedes", "command", "brief_id", "context_hash"),
    *("industry", "ui_type", "mode", "artifact_path"),
    *PICK_COLUMNS,
    *TRAIL_TEXT_COLUMNS,
    *LOOKUP_COLUMNS,
    *("branch", "worktree", "origin", "revert_sha", "old_sha", "old_patch_id", "old_author_key"),
)
_NUMBER_COLUMNS = ("ts", "lint_score", "lint_high", "lint_med", "lint_low", "duration_ms")
_COLUMN_TYPES: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(_TEXT_COLUMNS, (str,)),
    **dict.fromkeys(_NUMBER_COLUMNS, (int, float)),
    "user_accepted": (bool,),
    "axes": (dict, list),
    **dict.fromkeys(("files", "old_files", "waivers"), (list,)),
}
_LARGEST_NUMBER = 1e14
# JSON allows these raw, but many readers split lines at them.
_UNICODE_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


class UnreadableLineError(ValueError):
    """A ledger line that readers skip. Its message is the reason, as `doctor` shows it."""


def new_id() -> str:
    return os.urandom(8).hex()


def complete(values: Mapping[str, Any], root: str) -> Row:
    """A full row: every locked column, an id and a time, and no absolute path."""
    row = {**dict.fromkeys(LOCKED_COLUMNS), **values, "_v": VERSION}
    if row["ts"] is None:
        row["ts"] = time.time()
    row["id"] = row.get("id") or new_id()
    if isinstance(path := row["artifact_path"], str | os.PathLike):
        row["artifact_path"] = _relative_to(root, os.fspath(path))
    return row


def _relative_to(root: str, path: str) -> str | None:
    if not os.path.isabs(path):
        return path
    real, prefix = os.path.realpath(path), os.path.join(os.path.realpath(root), "")
    return real.removeprefix(prefix).replace(os.sep, "/") if real.startswith(prefix) else None


def for_mirror(row: Row) -> Row:
    """The design columns and what folding needs. An allow-list keeps new columns private."""
    mirrored = dict.fromkeys(LOCKED_COLUMNS) | {
        name: value for name, value in row.items() if name in _MIRRORED_COLUMNS
    }
    if row.get("result") == REVERTED:
        mirrored["result"] = REVERTED
    return mirrored


def to_line(row: Row) -> bytes:
    try:
        text = json.dumps(row, ensure_ascii=False, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise UsageError(f"the row cannot be stored: {error}", "Use plain JSON values.") from error
    if not text.isascii():
        text = text.translate(_UNICODE_LINE_BREAKS)
    return text.encode("utf-8", "replace") + b"\n"


_decoder = json.JSONDecoder(parse_constant=lambda _name: None)


def from_line(line: bytes) -> Row:
    """Parse a line from any writer. A known column of the wrong type reads as null."""
    try:
        row = _decoder.decode(line.removeprefix(codecs.BOM_UTF8).decode("utf-8"))
        if b"\\ud" in line or b"\\uD" in line:
            # An escaped half of a surrogate pair could be neither printed nor indexed.
            row = json.loads(json.dumps(row, ensure_ascii=False).encode("utf-8", "replace"))
    except UnicodeDecodeError:
        raise UnreadableLineError("not UTF-8") from None
    except (ValueError, RecursionError):
        raise UnreadableLineError("torn or not JSON") from None
    if not isinstance(row, dict):
        raise UnreadableLineError("not a JSON object")
    if row.get("_v", VERSION) not in (VERSION, str(VERSION), None):
        raise UnreadableLineError("written by a newer version")
    for name, value in row.items():
        types = value is not None and _COLUMN_TYPES.get(name)
        if types and (
            type(value) not in types or (float in types and abs(value) > _LARGEST_NUMBER)
        ):
            row[name] = None
    return row
