"""A 2,000-file app whose pages share components and a theme: what imports cost a commit."""

import itertools
import random
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from benchmarks.speed.timing import Command
from benchmarks.speed.workspace import UXHOOKS, Workspace

FILES = 2000
_FINDINGS = (0, 1)
_COMMITTING = ["env", "GIT_INDEX_FILE=.git/index"]
_TOKEN = r"--muted-foreground:[^;]*"


def large_app(space: Workspace) -> None:
    repo = _grown_app(space)
    pages = sorted(repo.glob("src/features/**/*.tsx"))
    mid_sized = [page for page in pages if 4500 < page.stat().st_size < 7500]
    chosen = random.Random(0).sample(mid_sized, 5)
    count = itertools.count()

    def new_files() -> None:
        for page in chosen:
            copy = page.with_name(f"new-{page.name}")
            copy.write_text(f"{page.read_text()}// edit {next(count)}\n")

    def edits(pattern: str, replacement: str, files: list[Path]) -> Callable[[], None]:
        def edit() -> None:
            for file in files:
                new = replacement.format(next(count))
                file.write_text(re.sub(pattern, new, file.read_text(), count=1))

        return edit

    for title, edit in (
        ("5 new files", new_files),
        ("5 files with a new comment", edits(r"\Z", "// edit {}\n", chosen)),
        ("5 files with new markup", edits(" className=", " data-edit='{}' className=", chosen)),
    ):
        space.compare(f"{FILES} files, warm, {title}", _hooks(space, repo, edit))

    def go_cold() -> None:
        shutil.rmtree(repo / ".git" / "uxhooks" / "cache", ignore_errors=True)

    theme = [file for file in repo.glob("src/**/*.css") if re.search(_TOKEN, file.read_text())]
    pale = _staging(space, repo, edits(_TOKEN, "--muted-foreground: #ccc{:03}", theme))
    markup = _staging(space, repo, edits(" className=", " data-edit='{}' className=", chosen))
    hook = [*_COMMITTING, f"{UXHOOKS}-hook", "pre-commit"]
    commands = [
        Command("cold scan", [UXHOOKS, "lint"], repo, _FINDINGS, go_cold, 3),
        Command("cold, a pale token", hook, repo, (1,), lambda: (pale(), go_cold()), 3),
        Command("cold, 5 files", hook, repo, _FINDINGS, lambda: (markup(), go_cold()), 3),
    ]
    space.compare(f"{FILES} files, cold", commands)


def _hooks(space: Workspace, repo: Path, edit: Callable[[], None]) -> list[Command]:
    """Each version gets a clone with its own warm caches, and the same staged change."""
    commands = []
    programs = {"uxhooks": UXHOOKS, "earlier uxhooks": space.earlier}
    for label, program in programs.items():
        if not program:
            continue
        clone = space.folder / label
        if not clone.exists():
            space.run(space.folder, "git", "clone", str(repo), label)
            space.run(clone, program, "lint", check=False)

        def stage(clone: Path = clone) -> None:
            _staging(space, repo, edit)()
            space.run(clone, "git", "reset", "--hard")
            space.run(clone, "sh", "-c", f"git -C '{repo}' diff --cached | git apply --index")

        hook = [*_COMMITTING, f"{program}-hook", "pre-commit"]
        commands.append(Command(label, hook, clone, _FINDINGS, stage))
    return commands


def _staging(space: Workspace, repo: Path, edit: Callable[[], None]) -> Callable[[], None]:
    def stage() -> None:
        space.run(repo, "git", "reset", "--hard")
        edit()
        space.run(repo, "git", "add", "-A")

    return stage


def _grown_app(space: Workspace) -> Path:
    """The first shadcn/ui checkout with `src/features`, that folder repeated to reach the size."""
    apps = (config.parent for config in sorted(space.checkouts.glob("*/components.json")))
    app = next((app for app in apps if (app / "src/features").is_dir()), None)
    if app is None:
        raise SystemExit("large-app needs a checkout such as satnaing/shadcn-admin")
    repo = space.folder / "app"
    shutil.copytree(app, repo, ignore=shutil.ignore_patterns(".git", "node_modules", "*.test.*"))
    for number in itertools.count():
        if sum(1 for _ in repo.glob("src/**/*.ts*")) >= FILES:
            break
        copy = repo / "src/features" / f"copy{number}"
        shutil.copytree(app / "src/features", copy, ignore=shutil.ignore_patterns("*.test.*"))
        for file in copy.rglob("*.ts*"):
            file.write_text(file.read_text().replace("@/features/", f"@/features/{copy.name}/"))
    for command in ("init -b main", "add -A", "commit -m Start"):
        space.run(repo, "git", *command.split())
    return repo
