"""The refs that carry rows. Each is a segment: a commit whose one file is only ever appended to.

A clone starts a new segment when its last is full, so that Git never has to store, compare or
send the whole ledger again. Readers need not know which segments belong together.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from typing import IO

from uxhooks.base.files import write_atomic
from uxhooks.decisions.rows import new_id
from uxhooks.git import Repo
from uxhooks.git.process import Coprocess
from uxhooks.trail.commits import is_sha
from uxhooks.trail.context import Trail, read_words

PREFIX = "refs/uxhooks/w/"
SEGMENT_BYTES = 1 << 20

_FILE_NAME = "decisions.jsonl"
_MAX_FILE_BYTES = 256 << 20
_IDENTITY = ("-c", "user.name=uxhooks", "-c", "user.email=uxhooks@localhost")


def file_size(repo: Repo, commit: str) -> int | None:
    """None if the commit has no file of rows, or one too large to read."""
    found = repo.try_run("cat-file", "--batch-check", input=f"{commit}:{_FILE_NAME}\n") or ""
    kind, _, size = found.partition(" ")[2].partition(" ")
    return int(size) if kind == "blob" and int(size) <= _MAX_FILE_BYTES else None


@contextmanager
def open_file(repo: Repo, commit: str) -> Iterator[IO[bytes]]:
    """Stream a segment's file. Nothing is ever checked out."""
    command = ["git", "-C", repo.root, "cat-file", "blob", f"{commit}:{_FILE_NAME}"]
    with closing(Coprocess(command, repo.env)) as git:
        yield git.answers


def append(
    trail: Trail, published: dict[str, str], lines: Iterable[bytes]
) -> Iterator[tuple[str, str, bytes]]:
    """Commit lines to this clone's segments. Yield the name, commit and content of each."""
    repo, clone = trail.repo, _clone_id(trail)
    own = [name for name in published if name.partition("-")[0] == clone]
    last = max(own, key=lambda name: (len(name), name), default=None)
    names = (f"{clone}-{number}" if number else clone for number in count(len(own)))
    free = (name for name in names if name not in published)
    content, parent, added = bytearray(), None, 0
    # If Git has pruned our copy of the last segment, starting another is cheaper than fetching it.
    if last and (file_size(repo, published[last]) or SEGMENT_BYTES) < SEGMENT_BYTES:
        name, parent = last, published[last]
        with open_file(repo, parent) as file:
            content += file.read().removesuffix(b"\n") + b"\n"
    else:
        name = next(free)
    for line in lines:
        content += line
        added += 1
        if len(content) >= SEGMENT_BYTES:
            yield name, _commit(repo, parent, bytes(content), added), bytes(content)
            name, content, parent, added = next(free), bytearray(), None, 0
    if added:
        yield name, _commit(repo, parent, bytes(content), added), bytes(content)


def _clone_id(trail: Trail) -> str:
    """Names this clone's refs. It is random, so that it does not identify the machine."""
    path = os.path.join(trail.project.state_dir, "clone-id")
    if is_sha(saved := " ".join(read_words(path))):
        return saved
    write_atomic(path, (clone := new_id()) + "\n")
    return clone


def _commit(repo: Repo, parent: str | None, content: bytes, added: int) -> str:
    blob = repo.run("hash-object", "-w", "--stdin", input=content)
    tree = repo.run("mktree", input=f"100644 blob {blob}\t{_FILE_NAME}\n")
    parents = ("-p", parent) if parent else ()
    message = f"Add {added} trail rows"
    return repo.run(*_IDENTITY, "commit-tree", "--no-gpg-sign", *parents, "-m", message, tree)
