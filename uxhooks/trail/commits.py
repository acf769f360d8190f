"""Reads commits from Git, in one call however many there are."""

from __future__ import annotations

from uxhooks.base.hashing import blake2b
from uxhooks.trail.patches import is_lock_file, parse_patch, patch_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from uxhooks.git import Repo

SHORT_SHA = 10

# Neither a message nor a patch line can start with NUL, so this cannot be forged.
_RECORD_START = b"\n\0\1"
_FORMAT = "%x00%x01" + "%x00".join(["%H", "%P", "%an", "%ae", "%at", "%ct", "%s", "%b", ""])
_PATCH_OPTIONS = ("-p", "-U0", "--no-renames", "--full-index", "--no-ext-diff", "--no-textconv")
AUTOSQUASH_PREFIXES = ("fixup! ", "squash! ", "amend! ")
_BOT_NAMES = frozenset({"dependabot", "github-actions", "renovate", "renovate bot", "weblate"})


class Commit:
    """One commit, with the keys by which it is recognised after a rewrite."""

    def __init__(self, record: bytes) -> None:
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
        self.changes = parse_patch(patch)
        self.patch_id = patch_id(self.changes)

    @property
    def parent(self) -> str | None:
        return self.parents[0] if self.parents else None

    @property
    def files(self) -> list[str]:
        return list(dict.fromkeys(change.path for change in self.changes))

    @property
    def author_key(self) -> str:
        """Survives a rebase with conflicts. The subject separates commits made in one second."""
        identity = f"{self.email}\0{self.authored}\0{self.subject}"
        return blake2b(identity.encode(), digest_size=8).hexdigest()

    @property
    def edits(self) -> set[int]:
        return {edit for change in self.changes for edit in change.edits}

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


def read_commits(repo: Repo, shas: Iterable[str], *, patches: bool = True) -> list[Commit]:
    """Read commits named by full SHA, in order. Without `patches` they have no changes."""
    request = "".join(f"{sha}\n" for sha in dict.fromkeys(shas))
    if not request:
        return []
    output = repo.run_bytes(
        *("-c", "core.bigFileThreshold=1m"),  # Larger files count by blob id, undiffed.
        *("diff-tree", "--stdin", "--root", "--always", "--encoding=UTF-8", f"--format={_FORMAT}"),
        *(_PATCH_OPTIONS if patches else ["-s"]),
        input=request.encode(),
    )
    return [Commit(record) for record in (b"\n" + output).split(_RECORD_START)[1:]]


def existing_commits(repo: Repo, shas: Iterable[str]) -> set[str]:
    """The full SHAs of those given that are commits in this clone."""
    request = "".join(f"{sha}\n" for sha in shas if is_sha(sha))
    if not request:
        return set()
    answers = repo.run_bytes("cat-file", "--batch-check", input=request.encode()).decode()
    return {words[0] for words in map(str.split, answers.splitlines()) if words[1] == "commit"}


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
