"""Reads commits from Git, in one call however many there are."""

from __future__ import annotations

import os

from uxhooks.base.hashing import blake2b
from uxhooks.trail.patches import is_lock_file, parse_patch, patch_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from uxhooks.git import Repo

SHORT_SHA = 10
MAX_STORED_FILES = 100
_DISTINCTIVE_LINES = 8

# Neither a message nor a patch line can start with NUL, so this cannot be forged.
_RECORD_START = b"\n\0\1"
_FORMAT = "%x00%x01" + "%x00".join(["%H", "%P", "%an", "%ae", "%at", "%ct", "%s", "%b", ""])
_NO_BLOB_MODES = ("000000", "160000")  # Absent, or a submodule
PATCH_OPTIONS = ("-p", "-U0", "--no-renames", "--full-index", "--no-ext-diff", "--no-textconv")
AUTOSQUASH_PREFIXES = ("fixup! ", "squash! ", "amend! ")
_BOT_NAMES = frozenset({"dependabot", "github-actions", "renovate", "renovate bot", "weblate"})


class Commit:
    """One commit, with the keys by which it is recognised after a rewrite."""

    def __init__(self, record: bytes, keep_lines: bool) -> None:
        *header, patch = record.split(b"\0", 8)
        sha, parents, author, email, authored, committed, subject, body = (
            field.decode(errors="replace") for field in header
        )
        self.sha = sha
        self.parents = parents.split()
        self.author = author
        self.email = email.lower()
        self.authored = int(authored or 0)
        self.committed = int(committed or 0)
        self.subject = subject
        self.body = body.strip()
        self.changes = parse_patch(patch, keep_lines=keep_lines)
        self.patch_id = patch_id(self.changes)
        self._edits: set[int] | None = None

    @property
    def parent(self) -> str | None:
        return self.parents[0] if self.parents else None

    @property
    def files(self) -> list[str]:
        return list(dict.fromkeys(change.path for change in self.changes))

    @property
    def author_key(self) -> str:
        """Survives a rebase with conflicts. The subject separates commits made in one second."""
        return author_key(self.email, self.authored, self.subject)

    @property
    def is_distinctive(self) -> bool:
        """Whether it changes too much for anyone to have made the same change by chance."""
        return sum(change.long_lines for change in self.changes) >= _DISTINCTIVE_LINES

    @property
    def edits(self) -> set[int]:
        if self._edits is None:
            self._edits = {edit for change in self.changes for edit in change.edits}
        return self._edits

    @property
    def mechanical(self) -> str | None:
        """Why this commit needs no explanation, if it needs none."""
        if len(self.parents) > 1:
            return "merge"
        if self.subject.startswith(AUTOSQUASH_PREFIXES):
            return "fixup"
        if self._is_by_bot():
            return "bot"
        return self._mechanical_change()

    def _is_by_bot(self) -> bool:
        name = self.author.lower()
        return name.endswith(("[bot]", "-bot")) or "[bot]@" in self.email or name in _BOT_NAMES

    def _mechanical_change(self) -> str | None:
        if not self.changes:
            return None
        sources = [change for change in self.changes if not is_lock_file(change.path)]
        if not sources:
            return "lock file"
        substantive = [change for change in sources if not change.whitespace_only]
        if not substantive:
            return "whitespace"
        deleted = sorted(change.old_blob for change in substantive if not change.new_blob)
        created = sorted(change.new_blob for change in substantive if not change.old_blob)
        if all(deleted) and deleted == created and len(deleted) * 2 == len(substantive):
            return "rename"
        return None


def author_key(email: str, authored: int, subject: str) -> str:
    return blake2b(f"{email}\0{authored}\0{subject}".encode(), digest_size=8).hexdigest()


def read_commits(
    repo: Repo, shas: Iterable[str], *, patches: bool = True, keep_lines: bool = False
) -> list[Commit]:
    """Read commits named by full SHA, in order. Without `patches` they have no changes."""
    wanted = list(dict.fromkeys(shas))
    if not wanted:
        return []
    if patches and len(wanted) > 1 and is_partial_clone(repo):
        _fetch_blobs(repo, wanted)
    output = repo.run_bytes(
        *("-c", "core.bigFileThreshold=1m"),  # Larger files count by blob id, undiffed.
        *("diff-tree", "--stdin", "--root", "--always", "--encoding=UTF-8", f"--format={_FORMAT}"),
        *(PATCH_OPTIONS if patches else ["-s"]),
        input="".join(f"{sha}\n" for sha in wanted),
    )
    return [Commit(record, keep_lines) for record in (b"\n" + output).split(_RECORD_START)[1:]]


def changed_blobs(repo: Repo, shas: Iterable[str]) -> dict[str, dict[str, list[str]]]:
    """For each commit, the files that it changes, with their old and new blobs. Reads no blob."""
    request = "".join(f"{sha}\n" for sha in shas)
    query = ("diff-tree", "--stdin", "--root", "-r", "-z", "--no-renames")
    fields = iter(repo.run(*query, input=request).split("\0") if request else ())
    found: dict[str, dict[str, list[str]]] = {}
    files: dict[str, list[str]] = {}
    for field in fields:
        if field.startswith(":"):
            words = field[1:].split()
            sides = zip(words[:2], words[2:4], strict=True)
            files[next(fields)] = [blob for mode, blob in sides if mode not in _NO_BLOB_MODES]
        elif field:
            files = found[field] = {}
    return found


def is_partial_clone(repo: Repo) -> bool:
    packs = os.path.join(repo.common_dir, "objects", "pack")
    return os.path.isdir(packs) and any(name.endswith(".promisor") for name in os.listdir(packs))


def _fetch_blobs(repo: Repo, shas: list[str]) -> None:
    """Git would fetch missing blobs once for each commit. This is its own command, run once."""
    changes = changed_blobs(repo, shas).values()
    blobs = {blob for files in changes for sides in files.values() for blob in sides}
    listing = ("rev-list", "--objects", "--no-object-names", "--missing=print", "--ignore-missing")
    present = repo.run(*listing, "--stdin", input="\n".join(blobs)).split()
    if not (missing := blobs.difference(present)):
        return
    settings = repo.try_run("config", "--get-regexp", r"^remote\..*\.promisor$", "true") or ""
    for setting in settings.splitlines()[:1]:
        remote = setting.removeprefix("remote.").rpartition(".promisor")[0]
        repo.try_run(
            *("-c", "fetch.negotiationAlgorithm=noop", "fetch", "--quiet", "--no-tags", "--stdin"),
            *("--no-write-fetch-head", "--recurse-submodules=no", "--no-auto-gc"),
            *("--filter=blob:none", "--", remote),
            input="\n".join(missing),
        )


def existing_commits(repo: Repo, shas: Iterable[str]) -> set[str]:
    """The full SHAs of those given that are commits in this clone."""
    request = "".join(f"{sha}\n" for sha in shas if is_sha(sha))
    # With `--missing`, a partial clone does not ask its remote for each one that it lacks.
    query = ("rev-list", "--no-walk", "--ignore-missing", "--missing=allow-any", "--stdin")
    return set(repo.run(*query, input=request).split()) if request else set()


def is_sha(text: str) -> bool:
    """Check this before passing Git a value from a row or config, which others may write."""
    return 7 <= len(text) <= 64 and not text.strip("0123456789abcdef")


def list_commits(repo: Repo, *revisions: str) -> list[str]:
    """SHAs from `git rev-list`, children before their parents."""
    return repo.run("rev-list", "--topo-order", *revisions, "--").split()


def is_reachable(repo: Repo, sha: str, *tips: str) -> bool:
    known = existing_commits(repo, [sha])
    return bool(known) and not list_commits(repo, "-1", *known, "--not", *tips)


def stub_id(sha: str) -> str:
    """The id of the row that first records a commit.

    Deriving it lets a hook supersede that row without reading the ledger. It is a hash, so the
    mirror in the user's home does not name the commit.
    """
    return blake2b(sha.encode(), digest_size=8).hexdigest()
