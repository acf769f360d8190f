"""Works out which old commits became which new ones in a rebase.

Git's own pairs are unreliable: it pairs a skipped commit with its predecessor, and
an edited one with whatever was committed last before `--continue`.
"""

from __future__ import annotations

import os

from uxhooks.trail.branches import Branches
from uxhooks.trail.commits import existing_commits, list_commits, read_commits
from uxhooks.trail.patches import add_patch_ids

TYPE_CHECKING = False
if TYPE_CHECKING:
    from uxhooks.git import Repo
    from uxhooks.trail.commits import Commit

_STATE_DIRECTORIES = ("rebase-merge", "rebase-apply")
_SQUASH_COMMANDS = ("squash", "s", "fixup", "f")


def in_rebase(repo: Repo) -> bool:
    return any(os.path.isdir(os.path.join(repo.git_dir, name)) for name in _STATE_DIRECTORIES)


def rebase_state(repo: Repo, name: str) -> str:
    """One of the files that Git keeps during a rebase, or "" if it is not there."""
    return repo.read_state(f"rebase-merge/{name}") or repo.read_state(f"rebase-apply/{name}")


def branch_being_rebased(repo: Repo) -> str | None:
    """The apply back end does not store the branch's name, so find the one at ORIG_HEAD."""
    if rebase_state(repo, "head-name"):
        return None
    branches, old_tip = Branches(repo), repo.try_resolve("ORIG_HEAD")
    names = [name for name, sha in branches.local.items() if sha == old_tip]
    if len(names) == 1:
        return names[0]
    return branches.last_checked_out if branches.last_checked_out in names else None


def parse_pairs(text: str) -> list[tuple[str, str]]:
    lines = (line.split() for line in text.splitlines())
    return [(words[0], words[1]) for words in lines if len(words) >= 2]


def trace_rebase(repo: Repo, pairs: list[tuple[str, str]]) -> list[tuple[Commit, list[Commit]]]:
    """Each commit that the finishing rebase made, oldest first, with the commits it replaces."""
    pairs = pairs or parse_pairs(
        rebase_state(repo, "rewritten-list") or rebase_state(repo, "rewritten")
    )
    onto, old_tip = rebase_state(repo, "onto"), rebase_state(repo, "orig-head")
    if onto and old_tip:
        made = list_commits(repo, "--reverse", "HEAD", f"^{onto}", f"^{old_tip}")
    else:
        made = list(dict.fromkeys(new for _, new in pairs))
    named = existing_commits(repo, [*made, *(old for old, _ in pairs)])
    commits = {commit.sha: commit for commit in read_commits(repo, named)}

    sources: dict[str, list[Commit]] = {sha: [] for sha in made if sha in commits}
    paired = {new for _, new in pairs}
    inserted = [commits[sha] for sha in sources if sha not in paired]
    todo = parse_pairs(rebase_state(repo, "done").replace(" -C ", " ").replace(" -c ", " "))
    squashed = tuple(sha for command, sha in todo if command in _SQUASH_COMMANDS)

    groups: dict[str, list[Commit]] = {}
    for old, new in pairs:
        if old != new and old in commits and new in sources:
            groups.setdefault(new, []).append(commits[old])
    for new, group in groups.items():
        picked = [old for old in group if not old.sha.startswith(squashed)]
        parts = [old for old in group if old not in picked]
        if todo:
            for successor, first in _successors(picked, commits[new], inserted):
                sources[successor.sha].append(first)
            sources[new] += _without_skipped(sources[new], parts, commits[new])
        else:
            sources[new] += _copied_to(commits[new], picked)
    return [(commits[sha], olds) for sha, olds in sources.items() if olds or todo]


def _successors(
    picked: list[Commit], new: Commit, inserted: list[Commit]
) -> list[tuple[Commit, Commit]]:
    """The new commit for the first pick of a group. Later picks were skipped or became empty."""
    if not picked:
        return []
    first = picked[0]
    by_patch = [old for old in picked if old.patch_id and old.patch_id == new.patch_id]
    if by_patch:
        return [(new, by_patch[0])]
    # Commits made at an `edit` stop come before the one that Git names.
    candidates = [new]
    while earlier := [commit for commit in inserted if commit.sha == candidates[-1].parent]:
        candidates += earlier
    if len(candidates) > 1:
        copies = [commit for commit in candidates if _copied_to(commit, [first])]
        return [(copies[0], first)] if len(copies) == 1 else []
    same_author = (first.email, first.authored) == (new.email, new.authored)
    return [(new, first)] if same_author or first.subject == new.subject else []


def _copied_to(new: Commit, olds: list[Commit]) -> list[Commit]:
    """The first old commit that is recognisably the new one, as a list of one or none."""
    by_patch = [old for old in olds if old.patch_id and old.patch_id == new.patch_id]
    return (by_patch or [old for old in olds if old.author_key == new.author_key])[:1]


def _without_skipped(head: list[Commit], parts: list[Commit], new: Commit) -> list[Commit]:
    """Leave out a squashed commit when the others alone add up to the result."""
    everything = [*head, *parts]
    return [
        part
        for part in parts
        if not part.patch_id
        or add_patch_ids(old.patch_id for old in everything if old is not part) != new.patch_id
    ]
