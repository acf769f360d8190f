"""The columns of a ledger row, and its form as one line of JSON."""

from __future__ import annotations

import codecs
import json
import os
import time

from uxhooks.base.errors import UsageError

# Hooks import this module, and `typing` would slow them down, so the types are dicts at run time.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Mapping
    from typing import Any, Final, TypedDict

    class StoredWaiver(TypedDict, total=False):
        rule: str
        file: str
        reason: str | None

    class Row(TypedDict, total=False):
        """The columns of schemas/ledger-row.schema.json. Other versions may add more.

        A row read from the ledger has an `id` and the `LOCKED_COLUMNS`. Use `get` for the rest.
        """

        _v: int
        id: str
        ts: float | None
        kind: str | None
        command: str | None
        supersedes: str | None
        synced: bool | None
        duration_ms: float | None
        # Design
        brief_id: str | None
        context_hash: str | None
        industry: str | None
        ui_type: str | None
        mode: str | None
        picked_brand: str | None
        picked_style: str | None
        picked_palette: str | None
        picked_type_pair: str | None
        picked_motion: str | None
        axes: Mapping[str, float] | list[float] | None
        artifact_path: str | None
        user_accepted: bool | None
        # Lint
        lint_score: float | None
        lint_high: int | None
        lint_med: int | None
        lint_low: int | None
        lint_mode: str | None
        ignored_picks: list[str] | None
        lint_rules: dict[str, int] | None
        lint_blocked: dict[str, int] | None
        base_sha: str | None
        files_scanned: int | None
        waivers: list[StoredWaiver] | None
        # What was decided
        actor: str | None
        phase: str | None
        decision: str | None
        why: str | None
        confidence: str | None
        evidence: str | None
        evidence_path: str | None
        result: str | None
        ruled_out: list[str] | None
        constraints: list[str] | None
        skipped: bool | None
        # Which commit it is about
        sha: str | None
        parent_sha: str | None
        patch_id: str | None
        author: str | None
        author_key: str | None
        files: list[str] | None
        branch: str | None
        worktree: str | None
        origin: str | None
        sources: list[str] | None
        mechanical: str | None
        revert_sha: str | None
        old_sha: str | None
        old_patch_id: str | None
        old_author_key: str | None
        old_files: list[str] | None
        # Lessons check this payload themselves.
        lesson_event: Any

else:
    Row = StoredWaiver = dict

VERSION = 1
REVERTED, REJECTED = "reverted", "rejected"
CONFIDENCE_LEVELS = ("high", "medium", "low", "unknown")
TRAIL_KINDS = ("commit", "decision", "enrichment", "verdict", "rewrite", "result")
# uxskill's columns, which every row has. Derived ids depend on their order.
LOCKED_COLUMNS = (
    *("_v", "ts", "command", "brief_id", "context_hash", "industry", "ui_type", "mode"),
    *("picked_brand", "picked_style", "picked_palette", "axes"),
    *("lint_score", "lint_high", "lint_med", "lint_low"),
    *("artifact_path", "user_accepted", "duration_ms"),
)
PICK_COLUMNS: Final = (
    "picked_style",
    "picked_palette",
    "picked_type_pair",
    "picked_motion",
    "picked_brand",
)
TRAIL_TEXT_COLUMNS = ("actor", "phase", "decision", "why", "confidence", "evidence", "result")
TRAIL_LIST_COLUMNS: Final = ("ruled_out", "constraints")
# Any row of a decision may carry these, and `Ledger.find` looks them up in the index.
LOOKUP_COLUMNS = ("sha", "parent_sha", "patch_id", "author_key", "evidence_path")

_MIRRORED_COLUMNS = frozenset(
    (*LOCKED_COLUMNS, *PICK_COLUMNS, "ignored_picks", "id", "kind", "supersedes")
) - {"artifact_path"}
_TEXT_COLUMNS = (
    *("id", "kind", "supersedes", "command", "brief_id", "context_hash"),
    *("industry", "ui_type", "mode", "artifact_path", "lint_mode", "base_sha", "mechanical"),
    *PICK_COLUMNS,
    *TRAIL_TEXT_COLUMNS,
    *LOOKUP_COLUMNS,
    *("branch", "worktree", "origin", "revert_sha", "old_sha", "old_patch_id", "old_author_key"),
    "author",
)
_NUMBER_COLUMNS = ("ts", "lint_score", "lint_high", "lint_med", "lint_low", "duration_ms")
_ITEM_TYPES = {
    **dict.fromkeys(("files", "old_files", "sources", "ignored_picks", *TRAIL_LIST_COLUMNS), str),
    "waivers": dict,
}
_COLUMN_TYPES: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(_TEXT_COLUMNS, (str,)),
    **dict.fromkeys(_NUMBER_COLUMNS, (int, float)),
    **dict.fromkeys(("user_accepted", "skipped", "synced"), (bool,)),
    **dict.fromkeys(("lint_rules", "lint_blocked"), (dict,)),
    **dict.fromkeys(_ITEM_TYPES, (list,)),
    "files_scanned": (int, float),
    "axes": (dict, list),
}
_MAX_NUMBER = 1e14
# JSON allows these raw, but many readers split lines at them.
_UNICODE_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


class UnreadableLineError(ValueError):
    """A ledger line that readers skip. Its message is the reason, as `doctor` shows it."""


def new_id() -> str:
    return os.urandom(8).hex()


def as_row(columns: Mapping[str, object]) -> Row:
    """`typing.cast`, for columns that are copied or selected by name from other rows."""
    return columns  # type: ignore[return-value]


def non_null(row: Row, without: Container[str] = ()) -> Row:
    return as_row({k: value for k, value in row.items() if value is not None and k not in without})


def complete(values: Mapping[str, object], root: str) -> Row:
    """A full row: every locked column, an id and a time, and no absolute path."""
    row = as_row({**dict.fromkeys(LOCKED_COLUMNS), **values, "_v": VERSION})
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
    allowed = {name: value for name, value in row.items() if name in _MIRRORED_COLUMNS}
    mirrored = as_row(dict.fromkeys(LOCKED_COLUMNS) | allowed)
    if row.get("result") == REVERTED:
        mirrored["result"] = REVERTED
    # The mirror has no `files_scanned`, so there the score of an empty run would count as a win.
    if row.get("files_scanned") == 0:
        mirrored["lint_score"] = None
        if row.get("supersedes"):
            mirrored["files_scanned"] = 0  # Folding then drops the earlier score.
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
    """Parse a line from any writer. Values and list items of the wrong type are dropped."""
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
        if value is None or not (types := _COLUMN_TYPES.get(name)):
            continue
        if type(value) not in types or (float in types and abs(value) > _MAX_NUMBER):
            row[name] = None
        elif name in _ITEM_TYPES:
            row[name] = [item for item in value if type(item) is _ITEM_TYPES[name]]
    if b"\\u0000" in line:  # SQLite's JSON functions end a text at NUL, so the row would be lost.
        row |= {k: row[k].replace("\0", "\ufffd") for k in ("id", "supersedes") if row.get(k)}
    return as_row(row)
