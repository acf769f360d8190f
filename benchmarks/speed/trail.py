"""Commits, rebases and the trail's commands, on small and on large ledgers."""

import itertools
import sys
from collections.abc import Callable
from pathlib import Path

from benchmarks.speed.large_ledger import compare_builds
from benchmarks.speed.timing import Command
from benchmarks.speed.workspace import FINDINGS, UXHOOKS, Workspace, git_hook

_RECOMMEND = ("recommend", "--industry", "bakery")
_ENRICH = ("enrich", "HEAD", "--why", "Sells first", "--confidence", "high")
_serials = itertools.count()


def _repo_with_history(space: Workspace, name: str, program: str = UXHOOKS) -> Path:
    """A branch of five UI commits, all explained and two of them accepted."""
    repo = space.new_repo(name, program)
    space.run(repo, "git", "switch", "-c", "work")
    space.run(repo, program, *_RECOMMEND)
    for number in range(5):
        space.commit(repo, f"page-{number}.html", f"<main><h1>Loaf {number}</h1></main>\n")
        space.run(repo, program, *_ENRICH)
        if number % 2:
            space.run(repo, program, "accept")
    return repo


def _stage(space: Workspace, repo: Path, name: str) -> None:
    (repo / name).write_text(f"<p>Batch {next(_serials)}</p>\n")
    space.run(repo, "git", "add", name)


def commit_without_ui(space: Workspace) -> None:
    def command(label: str, program: str | None) -> Command:
        repo = space.new_repo(f"commit-{label}", program)
        space.run(repo, "git", "switch", "-c", "work")
        argv = ["git", "commit", "-m", "Note the batch"]
        return Command(label, argv, repo, prepare=lambda: _stage(space, repo, "server.py"))

    others = [command("earlier", space.programs["earlier"])] if "earlier" in space.programs else []
    others.append(command("no hooks", None))
    space.compare("A whole commit without UI files", [command("uxhooks", UXHOOKS)], others)


def commands(space: Workspace) -> None:
    programs = {"uxhooks": UXHOOKS, "earlier": space.programs.get("earlier")}
    builds = [
        (label, program, _repo_with_history(space, f"commands-{label}", program))
        for label, program in programs.items()
        if program
    ]
    for args in (("show-logic",), ("gate",), ("why", "page-1.html:1"), _ENRICH):
        ours, *others = (Command(label, [program, *args], repo) for label, program, repo in builds)
        space.compare(f"{args[0]}, on a branch of five commits", [ours], others)


def post_commit(space: Workspace) -> None:
    repo = _repo_with_history(space, "post-commit")
    space.grow_ledger(repo, 100_000)

    def commit() -> None:
        _stage(space, repo, "batch.html")
        space.run(repo, *git_hook("pre-commit"))
        space.run(repo, "git", "-c", "core.hooksPath=none", "commit", "-m", "Note the batch")

    ours = Command("uxhooks", git_hook("post-commit"), repo, prepare=commit)
    bare = Command("bare Python", [sys.executable, "-c", "pass"], repo)
    space.compare("post-commit after a UI commit, 100,000 rows", [ours], [bare])


def rebase(space: Workspace) -> None:
    def command(label: str, program: str | None) -> Command:
        repo = space.new_repo(f"rebase-{label}", program)
        space.run(repo, "git", "switch", "-c", "work")
        for number in range(20):
            space.commit(repo, f"page-{number}.html", f"<p>Loaf {number}</p>\n")
        moves = itertools.count()

        def move_main() -> None:
            space.run(repo, "git", "switch", "main")
            space.commit(repo, f"note-{next(moves)}.txt", "Moved\n")
            space.run(repo, "git", "switch", "work")

        return Command(label, ["git", "rebase", "main"], repo, prepare=move_main)

    space.compare("20-commit rebase", [command("uxhooks", UXHOOKS)], [command("no hooks", None)])


def ledger_of(rows: int) -> Callable[[Workspace], None]:
    def scenario(space: Workspace) -> None:
        large = _repo_with_history(space, f"ledger-{rows}")
        space.grow_ledger(large, rows)
        empty = _repo_with_history(space, f"empty-{rows}")
        (empty / ".git" / "uxhooks" / "decisions.jsonl").unlink()
        other_home = ["env", f"HOME={space.folder / 'other-home'}"]
        for args in (_RECOMMEND, ("show-logic",), ("gate",)):
            space.compare(
                f"{args[0]}, with the ledger's index built",
                [Command(f"{rows:,} rows", ["env", UXHOOKS, *args], large, FINDINGS)],
                [Command("an empty ledger", [*other_home, UXHOOKS, *args], empty, FINDINGS)],
            )

    return scenario


def ledger_costs(space: Workspace) -> None:
    large = _repo_with_history(space, "large")
    space.grow_ledger(large, 100_000)
    compare_builds(space, large, space.new_repo("empty"))
