"""The pieces of work that are timed."""

import itertools
import random
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from benchmarks.speed.large_app import large_app
from benchmarks.speed.large_ledger import compare_builds
from benchmarks.speed.timing import Command
from benchmarks.speed.workspace import UXHOOKS, Workspace

PEERS = {
    "impeccable-native": ["detect", "--json"],
    "impeccable-launcher": ["detect", "--json"],
    "uxskill": ["lint", "--no-log"],
}
_FINDINGS = (0, 1)
_RECOMMEND = ("recommend", "--industry", "bakery")


def _peer_commands(space: Workspace, repo: Path, paths: list[str], most_runs: int) -> list[Command]:
    return [
        Command(peer, [program, *PEERS[peer], *paths], repo, (0, 1, 2), most_runs=most_runs)
        for peer, program in space.peers.items()
        if peer in PEERS
    ]


def _hook(name: str) -> list[str]:
    """As Git starts it."""
    return ["env", "GIT_INDEX_FILE=.git/index", f".git/hooks/{name}"]


def five_files(space: Workspace) -> None:
    """Each run stages new content over a new HEAD, so that no cached result serves it."""
    files = space.real_files()
    mid_sized = [
        file for file in files if file.suffix == ".tsx" and 4500 < file.stat().st_size < 7500
    ]
    chosen = random.Random(0).sample(mid_sized, 5)
    repo = space.new_repo("repo", files)
    paths = [str(file.relative_to(space.checkouts)) for file in chosen]
    edits = itertools.count()

    def edit() -> None:
        for path in paths:
            with (repo / path).open("a") as file:
                file.write(f"// edit {next(edits)}\n")
        space.run(repo, "git", "add", *paths)

    def stage_new_edit() -> None:
        edit()
        space.run(repo, "git", "-c", "core.hooksPath=none", "commit", "-m", "Edit")
        edit()

    ours = Command("uxhooks pre-commit", _hook("pre-commit"), repo, _FINDINGS, stage_new_edit)
    size = sum(file.stat().st_size for file in chosen)
    title = f"5 changed TSX files, {size / 1000:.0f} KB"
    space.compare(title, [ours, *_peer_commands(space, repo, paths, space.runs)])


def whole_repository(space: Workspace) -> None:
    _cold_and_warm(space, space.real_files())


def tsx_repository(space: Workspace) -> None:
    """TSX alone, which costs us the most for each byte."""
    files = [file for file in space.real_files() if file.suffix == ".tsx"]
    _cold_and_warm(space, random.Random(0).sample(files, min(600, len(files))))


def _cold_and_warm(space: Workspace, files: list[Path]) -> None:
    repo = space.new_repo("repo", files)
    cache = repo / ".git" / "uxhooks" / "cache"
    lint = [UXHOOKS, "lint", ".", "--json"]
    title = f"{len(files)} files, {sum(file.stat().st_size for file in files) / 1e6:.1f} MB"
    cold = Command("uxhooks lint", lint, repo, _FINDINGS, lambda: shutil.rmtree(cache))
    space.compare(f"{title}, cold", [cold, *_peer_commands(space, repo, ["."], most_runs=5)])
    peers = _peer_commands(space, repo, ["."], most_runs=5)
    native = [command for command in peers if command.label == "impeccable-native"]
    space.compare(f"{title}, warm", [Command("uxhooks lint", lint, repo, _FINDINGS), *native])


def _repo_with_history(space: Workspace, name: str) -> Path:
    """A branch of five UI commits, all explained and two of them accepted."""
    repo = space.new_repo(name)
    space.run(repo, "git", "switch", "-c", "work")
    space.run(repo, UXHOOKS, *_RECOMMEND)
    for number in range(5):
        space.commit(repo, f"page-{number}.html", f"<main><h1>Loaf {number}</h1></main>\n")
        space.run(repo, UXHOOKS, "enrich", "HEAD", "--why", "Sells first", "--confidence", "high")
        if number % 2:
            space.run(repo, UXHOOKS, "accept")
    return repo


def light_hooks(space: Workspace) -> None:
    repo = _repo_with_history(space, "repo")
    space.grow_ledger(repo, 100_000)
    edits = itertools.count()

    def stage(name: str) -> None:
        (repo / name).write_text(f"<p>Batch {next(edits)}</p>\n")
        space.run(repo, "git", "add", name)

    def commit_without_post_commit() -> None:
        stage("batch.html")
        space.run(repo, *_hook("pre-commit"))
        space.run(repo, "git", "-c", "core.hooksPath=none", "commit", "-m", "Note the batch")

    for label, hook, prepare in (
        ("post-commit, a UI commit", "post-commit", commit_without_post_commit),
        ("pre-commit, no UI files", "pre-commit", lambda: stage("notes.txt")),
    ):
        ours = Command("uxhooks", _hook(hook), repo, prepare=prepare)
        bare = Command("bare Python", [sys.executable, "-c", "pass"], repo)
        space.compare(f"{label}, 100,000 rows", [ours, bare])


def rebase(space: Workspace) -> None:
    def command(label: str, wired: bool) -> Command:
        repo = space.new_repo(label, wired=wired)
        space.run(repo, "git", "switch", "-c", "work")
        for number in range(20):
            space.commit(repo, f"page-{number}.html", f"<p>Loaf {number}</p>\n")
        moves = itertools.count()

        def move_main() -> None:
            space.run(repo, "git", "switch", "main")
            space.commit(repo, f"note-{next(moves)}.txt", "Moved\n")
            space.run(repo, "git", "switch", "work")

        return Command(label, ["git", "rebase", "main"], repo, prepare=move_main)

    space.compare("20-commit rebase", [command("native hooks", True), command("no hooks", False)])


def _ledger_of(rows: int) -> Callable[[Workspace], None]:
    def scenario(space: Workspace) -> None:
        large = _repo_with_history(space, "large")
        space.grow_ledger(large, rows)
        empty = _repo_with_history(space, "empty")
        (empty / ".git" / "uxhooks" / "decisions.jsonl").unlink()
        other_home = ["env", f"HOME={space.folder / 'other-home'}"]
        for args in (_RECOMMEND, ("show-logic",), ("gate",)):
            space.compare(
                f"{args[0]}; a first run may build the index",
                [
                    Command(f"{rows:,} rows", ["env", UXHOOKS, *args], large, _FINDINGS),
                    Command("empty ledger", [*other_home, UXHOOKS, *args], empty, _FINDINGS),
                ],
            )

    return scenario


def ledger_costs(space: Workspace) -> None:
    large = _repo_with_history(space, "large")
    space.grow_ledger(large, 100_000)
    compare_builds(space, large, space.new_repo("empty"))


ALL: dict[str, Callable[[Workspace], None]] = {
    "five-files": five_files,
    "repository": whole_repository,
    "tsx-repository": tsx_repository,
    "large-app": large_app,
    "light-hooks": light_hooks,
    "rebase": rebase,
    "ledger": _ledger_of(100_000),
    "ledger-costs": ledger_costs,
    "huge-ledger": _ledger_of(1_000_000),
}
