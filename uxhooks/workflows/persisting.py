"""Saves the design system and its pages, and reads them back."""

import os
import time
from typing import TypedDict

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import printable
from uxhooks.base.files import read_text, resolve_inside
from uxhooks.base.validation import did_you_mean
from uxhooks.design import sources
from uxhooks.design.master import store
from uxhooks.design.master.render import render_master, render_page_brief
from uxhooks.design.master.store import SaveResult
from uxhooks.project import Project
from uxhooks.project.bans import unenforced
from uxhooks.project.system import MASTER_NAME, front_matter, master_text, parse_master
from uxhooks.project.tokens import DesignSystem, to_json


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


def save_system(project: Project, from_code: bool = False, force: bool = False) -> SaveResult:
    """Write MASTER.md from the last recommendation, or from the project's theme files."""
    if from_code:
        system, made_at = _adopted(project), time.time()
    else:
        _, system, made_at = sources.last_recommendation(project)
    warnings = [
        f'the linter cannot tell "{term}" from source, so it guides but never blocks.'
        for term in unenforced(system.forbidden)
    ]
    saved = store.save(project, MASTER_NAME, render_master(system), made_at, force)
    return _after_save(project, saved, warnings)


def save_page(project: Project, name: str, force: bool = False) -> SaveResult:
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
    return Listing(master=MASTER_NAME if has_master else None, pages=store.page_names(project))


def _adopted(project: Project) -> DesignSystem:
    from uxhooks.design.system.adoption import Variable, adopted_system
    from uxhooks.lint.theme_extraction import declared_theme

    variables, files = declared_theme(project)
    name = sources.project_name(project)
    return adopted_system([Variable(*each) for each in variables], files, name)


def _after_save(project: Project, saved: SaveResult, warnings: list[str]) -> SaveResult:
    store.list_pages_in_master(project)
    if saved["action"] != "kept":
        saved["warnings"] += warnings
    return saved
