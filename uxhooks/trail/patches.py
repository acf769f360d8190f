"""What a commit changes, reduced to a patch id that survives rewrites.

Each added line counts as a hash of its path and text, and each removed line as the negative.
The id is their sum. Unlike Git's own patch id it is additive: a squash of several commits has
the sum of their ids, so it can be recognised when the commits themselves are gone. Whitespace
and lock files count for nothing, as a rebase often reformats the one and regenerates the other.
"""

from __future__ import annotations

from uxhooks.base.hashing import blake2b

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

PATCH_MODULUS = 1 << 64
_LONG_LINE = 5  # Longer than closing brackets
_LOCK_FILES = {
    *("bun.lockb", "go.sum", "npm-shrinkwrap.json", "package-lock.json", "Package.resolved"),
    *("packages.lock.json", "pnpm-lock.yaml"),
}


class FileChange:
    """One file's part of a `git diff-tree -p -U0 --no-renames --full-index` patch."""

    __slots__ = ("edits", "hunks", "long_lines", "new_blob", "old_blob", "path", "whitespace_only")

    def __init__(self, section: bytes, keep_lines: bool) -> None:
        header, *hunks = section.split(b"\n@@ ")
        names, *details = header.split(b"\n")
        self.path = _path_in(names)
        self.old_blob, self.new_blob = _blobs_in(details)
        self.whitespace_only = bool(hunks)
        self.edits: list[int] = []
        self.long_lines = 0
        # With `keep_lines`, each hunk's added and removed lines.
        self.hunks: list[tuple[list[bytes], list[bytes]]] = []
        if is_lock_file(self.path):
            return

        added, removed = _modes_in(details)
        if not hunks:
            added.append(self.new_blob)
            removed.append(self.old_blob)
        for hunk in hunks:
            lines = hunk.split(b"\n")[1:]
            plus = [line[1:] for line in lines if line[:1] == b"+"]
            minus = [line[1:] for line in lines if line[:1] == b"-"]
            if keep_lines:
                self.hunks.append((plus, minus))
            plus, minus = ([b"".join(line.split()) for line in side] for side in (plus, minus))
            self.whitespace_only = self.whitespace_only and b"".join(plus) == b"".join(minus)
            added += plus
            removed += minus

        changed = set(added).symmetric_difference(removed) if hunks else ()
        self.long_lines = sum(len(line) >= _LONG_LINE and line[0] != 0 for line in changed)
        salt = _salt(self.path)
        self.edits += [_hash(salt + line) for line in added if line]
        self.edits += [-_hash(salt + line) for line in removed if line]


def parse_patch(patch: bytes, *, keep_lines: bool = False) -> list[FileChange]:
    sections = (b"\n" + patch).split(b"\ndiff --git ")[1:]
    return [FileChange(section, keep_lines) for section in sections]


def patch_id(changes: Iterable[FileChange]) -> str | None:
    """None when the changes add up to nothing: such commits cannot be told apart."""
    return _format(sum(sum(change.edits) for change in changes))


def edit_adding(path: str, line: bytes) -> int:
    """What a change's `edits` hold if it adds this line."""
    return _hash(_salt(path) + b"".join(line.split()))


def add_patch_ids(ids: Iterable[str | None]) -> str | None:
    return _format(sum(int(value, 16) for value in ids if value))


def is_lock_file(path: str) -> bool:
    name = path.rpartition("/")[2]
    return name in _LOCK_FILES or name.endswith((".lock", ".lockfile"))


def unquote_path(path: bytes) -> bytes:
    """Git writes an unusual path as a C string."""
    return path[1:-1].decode("unicode_escape").encode("latin-1") if path[:1] == b'"' else path


def _format(total: int) -> str | None:
    return f"{total % PATCH_MODULUS:016x}" if total % PATCH_MODULUS else None


def _salt(path: str) -> bytes:
    return path.encode(errors="replace") + b"\0"


def _hash(data: bytes) -> int:
    return int.from_bytes(blake2b(data, digest_size=8).digest())


def _path_in(names: bytes) -> str:
    """Without rename detection the line is `a/PATH b/PATH`, both halves quoted or neither."""
    return unquote_path(names[: len(names) // 2])[2:].decode(errors="replace")


def _blobs_in(details: list[bytes]) -> tuple[bytes, bytes]:
    """The old and new blob ids, empty where the file does not exist."""
    for line in details:
        if line.startswith(b"index "):
            old, _, new = line.split()[1].partition(b"..")
            return old if old.strip(b"0") else b"", new if new.strip(b"0") else b""
    return b"", b""


def _modes_in(details: list[bytes]) -> tuple[list[bytes], list[bytes]]:
    """Creations, deletions and mode changes, as lines added and removed."""
    gained = (b"new mode ", b"new file mode ")
    lost = (b"old mode ", b"deleted file mode ")
    return (
        [b"\0" + line[-6:] for line in details if line.startswith(gained)],
        [b"\0" + line[-6:] for line in details if line.startswith(lost)],
    )
