"""Saves the design system and its pages, and reads them back."""

import os
import time
from collections.abc import Sequence
from typing import TypedDict

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import printable
from uxhooks.base.files import is_within, read_text, relative_name, resolve_inside
from uxhooks.base.validation import did_you_mean
from uxhooks.design import sources
from uxhooks.design.master import store
from uxhooks.design.master.render import render_master, render_page_brief
from uxhooks.design.master.store import SaveResult
from uxhooks.project import Project
from uxhooks.project.bans import unenforced
from uxhooks.project.layout import master_name, system_folder
from uxhooks.project.system import MASTER_NAME, front_matter, master_text, parse_master
from uxhooks.project.tokens import to_json


class Master(TypedDict):
    path: str
    project: str
    version: int
    last_updated: str | None
    edited: bool
    system: object
    pages: list[str]
    text: str


class Listing(TypedDict):
    master: str | None
    pages: list[str]
    packages: list[str]


def save(
    project: Project, page: str | None, from_code: bool, path: str | None, force: bool = False
) -> list[SaveResult]:
    """The system, a page, or what is adopted from code. `path` is from the current folder."""
    if from_code and page is not None:
        raise UsageError("a page cannot be adopted from code", "Save the system, then the page.")
    if from_code:
        return _adopt_themes(project, path, force)
    if path is not None:
        raise UsageError(f"{path} names a package to adopt", "Add --from-code.")
    return [save_system(project, force) if page is None else _save_page(project, page, force)]


def save_system(project: Project, force: bool = False) -> SaveResult:
    """Write MASTER.md from the last recommendation."""
    _, system, made_at = sources.last_recommendation(project)
    warnings = [
        f'the linter cannot tell "{term}" from source, so it guides but never blocks.'
        for term in unenforced(system.forbidden)
    ]
    saved = store.save(project, MASTER_NAME, render_master(system), made_at, force)
    return _after_save(project, saved, warnings)


def _adopt_themes(project: Project, path: str | None, force: bool) -> list[SaveResult]:
    """Write a design system from theme files: one package's, or the project's.

    Where several packages have a theme, the largest gives the project's and the rest their own.
    """
    from uxhooks.lint.theme_extraction import themed_packages

    if folder := _folder_named(project, path) if path else "":
        return [_adopt(project, folder, master_name(folder), (), force)]
    packages = themed_packages(project)
    main = "" if "" in packages or len(packages) < 2 else packages[0]
    others = [each for each in packages if each != main] if len(packages) > 1 else []
    saved = [_after_save(project, _adopt(project, main, MASTER_NAME, others, force), [])]
    return saved + [_adopt(project, each, master_name(each), others, force) for each in others]


def _save_page(project: Project, name: str, force: bool) -> SaveResult:
    """Write a page's brief. Where there is no MASTER.md yet, that is saved first."""
    path = store.page_path(name)
    warnings = save_system(project)["warnings"] if master_text(project) is None else []
    _, system, made_at = sources.saved_system(project)
    content = render_page_brief(os.path.basename(path).removesuffix(".md"), system)
    return _after_save(project, store.save(project, path, content, made_at, force), warnings)


def load_master(project: Project) -> Master:
    if (text := master_text(project)) is None:
        raise sources.no_master()
    system = parse_master(text)
    return Master(
        path=MASTER_NAME,
        project=system.project,
        version=store.version_of(text),
        last_updated=front_matter(text).get("last_updated"),
        edited=store.is_edited(text),
        system=to_json(system),
        pages=store.page_names(project),
        text=text,
    )


def load_page(project: Project, name: str) -> dict[str, str]:
    names = store.page_names(project)
    # A page that a person added may have any file name.
    path = f"{store.PAGES_FOLDER}/{name}.md" if name in names else store.page_path(name)
    location = resolve_inside(project.root, path)
    if not os.path.exists(location):
        remedy = did_you_mean(name, names) or "Add it with `uxhooks persist save --page NAME`."
        raise UsageError(f"there is no page '{name}'", remedy)
    return {"name": name, "path": path, "text": printable(read_text(location))}


def list_saved(project: Project) -> Listing:
    has_master = master_text(project) is not None
    return Listing(
        master=MASTER_NAME if has_master else None,
        pages=store.page_names(project),
        packages=[name for name in project.setting_names() if system_folder(name)],
    )


def _folder_named(project: Project, path: str) -> str:
    location = os.path.realpath(path)
    if not os.path.isdir(location) or not is_within(project.root, location):
        remedy = "Name a package's folder, such as apps/web."
        raise UsageError(f"{path} is not a folder in this project", remedy)
    return relative_name(project.root, location)


def _adopt(
    project: Project, folder: str, name: str, packages: Sequence[str], force: bool
) -> SaveResult:
    from uxhooks.design.system.adoption import Variable, adopted_system, dropped, scale_steps
    from uxhooks.lint.theme_extraction import declared_theme

    inner = [each for each in packages if not f"{folder}/".startswith(f"{each}/")]
    declared, files = declared_theme(project, folder, without=inner)
    variables = [Variable(*each) for each in declared]
    system = adopted_system(variables, files, folder or sources.project_name(project))
    saved = store.save(project, name, render_master(system), time.time(), force)
    if names := dropped(variables):
        left_out = ", ".join(names)
        saved["warnings"].append(f"{name} lacks these, whose values could not be read: {left_out}")
    if steps := scale_steps(variables):
        saved["warnings"].append(
            f"{name} takes no text sizes, spaces or shadows from code. To hold the code to these, "
            f"add their tables: {', '.join(steps)}"
        )
    return saved


def _after_save(project: Project, saved: SaveResult, warnings: list[str]) -> SaveResult:
    store.list_pages_in_master(project)
    if saved["action"] != "kept":
        saved["warnings"] += warnings
    return saved
