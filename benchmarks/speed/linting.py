"""The commit hook and scans, in an app whose pages share components and a theme."""

import itertools
import json
import random
import re
import shutil
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from benchmarks.speed.editor import Editor
from benchmarks.speed.timing import Command
from benchmarks.speed.workspace import APP_FILES, FINDINGS, UXHOOKS, Workspace, git_hook

Step = Callable[[Path], object]  # given the repository

_SCAN = [UXHOOKS, "lint", "--json"]
_TOKEN = r"--muted-foreground:[^;]*"
_ESLINT_CONFIG = """\
const load = require("module").createRequire({});
module.exports = [{{
  ...load("eslint-plugin-jsx-a11y").flatConfigs.recommended,
  files: ["**/*.tsx"],
  languageOptions: {{ parser: load("@typescript-eslint/parser") }},
}}];
"""
_serials = itertools.count()


def scan(space: Workspace) -> None:
    peers = _impeccable(space, space.app, ["."], most_runs=4)
    warm = Command("warm scan", _SCAN, space.app, FINDINGS)
    space.compare(f"A scan of {APP_FILES:,} files", [_cold_app_scan(space), warm], peers)


def hook(space: Workspace) -> None:
    """Every run stages content that has not been seen, with the rest of the project cached."""
    app, paths = space.warm_app(), _five_pages(space.app)
    markup = _markup_edit(paths)

    def copy(repo: Path) -> None:
        for page in map(repo.joinpath, paths):
            page.with_name(f"new-{page.name}").write_text(f"{page.read_text()}// {next(_serials)}")

    def lint(repo: Path) -> None:
        space.run(repo, UXHOOKS, "lint", *paths, check=False)

    def agent(repo: Path) -> None:
        for path in paths:
            payload = json.dumps({"tool_input": {"file_path": path}})
            space.run(repo, f"{UXHOOKS}-hook", "agent", "claude-code", "edit", input=payload)

    others = [*_eslint(space, app, paths), *_impeccable(space, app, paths)]
    if earlier := space.programs.get("earlier"):
        clone = space.clone(app, "earlier-app", earlier)
        space.run(clone, earlier, "lint", check=False)
        others.insert(0, _hook(space, "earlier", clone, markup))
    with closing(Editor(space, app)) as editor:
        ours = [
            _hook(space, "new files", app, copy),
            _hook(space, "new comments", app, _edit(paths, r"\Z", "// {}\n")),
            _hook(space, "new markup", app, markup),
            _hook(space, "new markup, after lint", app, markup, lint),
            _hook(space, "new markup, after an agent", app, markup, agent),
            _hook(space, "new markup, after the editor", app, markup, lambda _: editor.save(paths)),
        ]
        size = sum((app / path).stat().st_size for path in paths)
        space.compare(f"The hook on five TSX files, {size / 1000:.0f} KB", ours, others)


def cold_hook(space: Workspace) -> None:
    cold, app = _cold_app_scan(space), space.warm_app()
    sheets = (file for file in app.glob("src/**/*.css") if re.search(_TOKEN, file.read_text()))
    pale = _edit(
        [str(each.relative_to(app)) for each in sheets], _TOKEN, "--muted-foreground: #ccc"
    )
    ours = [
        _hook(space, "a pale token", app, pale),
        _hook(space, "a pale token, no cache", app, pale, _drop_caches),
        _hook(space, "five files, no cache", app, _markup_edit(_five_pages(app)), _drop_caches),
    ]
    for command in ours:
        command.most_runs = 1
    ours[0].statuses = ours[1].statuses = (1,)
    space.compare("The hook at its worst", ours, [cold])
    space.run(app, "git", "reset", "--hard")


def many_imports(space: Workspace) -> None:
    def page_with(count: int) -> Command:
        repo, names = space.new_repo(f"imports-{count}"), [f"Part{n}" for n in range(count)]
        for name in names:
            (repo / f"{name}.tsx").write_text(f"export const {name} = (p) => <button {{...p}} />")
        (repo / "index.ts").write_text("".join(f"export * from './{name}'\n" for name in names))
        uses = "".join(f"<{name}>Go</{name}>\n" for name in names)
        (repo / "page.tsx").write_text(
            f"import {{ {', '.join(names)} }} from '.'\nexport default () => <main>{uses}</main>"
        )
        return Command(f"{count} imports", [*_SCAN, "--no-cache", "page.tsx"], repo, FINDINGS)

    space.compare("Ten times the imports, through a barrel", [page_with(1000)], [page_with(100)])


def many_files(space: Workspace) -> None:
    small = space.grown_app("small", 0)
    ours = _cold_scan("ten packages", _ten_of(space, small), 1)
    space.compare("Ten times the files, cold", [ours], [_cold_scan("one package", small, 4)])


def monorepo(space: Workspace) -> None:
    repo = _ten_of(space, space.app)
    paths = [f"apps/0/{path}" for path in _five_pages(space.app)]
    ours = [
        _cold_scan("cold scan", repo, 1),
        Command("warm scan", _SCAN, repo, FINDINGS, most_runs=4),
        _hook(space, "the hook, new markup", repo, _markup_edit(paths)),
    ]
    space.compare(f"A monorepo of {APP_FILES * 10:,} files", ours, [_cold_app_scan(space)])


def _ten_of(space: Workspace, app: Path) -> Path:
    repo = space.folder / f"ten-{app.name}"
    for number in range(10):
        shutil.copytree(app, repo / f"apps/{number}", ignore=shutil.ignore_patterns(".*"))
    return space.new_repo(repo.name)


def _five_pages(app: Path) -> list[str]:
    pages = [page for page in sorted(app.glob("src/features/**/*.tsx")) if "new-" not in page.name]
    mid_sized = [page for page in pages if 4500 < page.stat().st_size < 7500]
    return [str(page.relative_to(app)) for page in random.Random(0).sample(mid_sized, 5)]


def _edit(paths: list[str], pattern: str, replacement: str) -> Step:
    def edit(repo: Path) -> None:
        for file in map(repo.joinpath, paths):
            new = replacement.format(next(_serials))
            file.write_text(re.sub(pattern, new, file.read_text(), count=1))

    return edit


def _markup_edit(paths: list[str]) -> Step:
    return _edit(paths, " className=", " data-edit='{}' className=")


def _hook(space: Workspace, label: str, repo: Path, *steps: Step) -> Command:
    def stage() -> None:
        space.run(repo, "git", "reset", "--hard")
        for step in steps:
            step(repo)
        space.run(repo, "git", "add", "-A")

    return Command(label, git_hook("pre-commit"), repo, FINDINGS, stage)


def _drop_caches(repo: Path) -> None:
    shutil.rmtree(repo / ".git/uxhooks/cache", ignore_errors=True)


def _cold_scan(label: str, repo: Path, most_runs: int) -> Command:
    return Command(label, _SCAN, repo, FINDINGS, lambda: _drop_caches(repo), most_runs)


def _cold_app_scan(space: Workspace) -> Command:
    """It is long, so it runs once for all the scenarios."""
    if space.cold_scan is None:
        space.cold_scan = _cold_scan("cold scan", space.app, 1)
        space.cold_scan.run(space.env)
    return space.cold_scan


def _impeccable(
    space: Workspace, repo: Path, paths: list[str], most_runs: int = 99
) -> list[Command]:
    if not (program := space.programs.get("impeccable")):
        return []
    argv = [program, "detect", "--json", *paths]
    return [Command("impeccable", argv, repo, (0, 1, 2), most_runs=most_runs)]


def _eslint(space: Workspace, repo: Path, paths: list[str]) -> list[Command]:
    if not (program := space.programs.get("eslint")):
        return []
    config = space.folder / "eslint.config.cjs"
    config.write_text(_ESLINT_CONFIG.format(json.dumps(program)))
    return [Command("ESLint", [program, "--config", str(config), *paths], repo, FINDINGS)]
