"""Saves MASTER.md and its pages without ever losing what a person wrote in them."""

import os
import re
from typing import TypedDict

from uxhooks.base.edits import upsert_block
from uxhooks.base.errors import UsageError
from uxhooks.base.escape import for_markdown, printable
from uxhooks.base.files import read_decoded, read_text, resolve_inside, write_atomic
from uxhooks.base.times import iso_day
from uxhooks.design import checksum
from uxhooks.design.master.render import bullets
from uxhooks.project import Project
from uxhooks.project.system import MASTER_NAME, front_matter

PAGES_FOLDER = ".ux/design-system/pages"

_PAGES_BLOCK = "pages"
_NO_PAGES = "None yet. Add one with `uxhooks persist save --page NAME`."
_PAGE_LINK = r"[-*] \[.{1,300}\]\(pages/\S{1,600}\.md\)"
_PAGES_LINE = re.compile(
    rf"(?m)^(?:<!-- uxhooks:pages:\w+ -->|## Pages|{_NO_PAGES}|{_PAGE_LINK})\s*?$"
)
_HISTORY_LINE = re.compile(r"(?m)^(?:version|last_updated):.*\n")
_PAGE_NAME = re.compile(r"[^\W_][\w .-]{0,79}")
_WINDOWS_DEVICE = re.compile(r"(?i)(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?")


class SaveResult(TypedDict):
    path: str
    action: str  # created, updated, unchanged, or kept (edited by hand, and nothing new to save)
    version: int
    warnings: list[str]


def save(project: Project, name: str, content: str, made_at: float, force: bool) -> SaveResult:
    """`content` holds the checksum's placeholder. The version and date change only with it."""
    project.require_checked_out(MASTER_NAME)  # saving a page edits it too
    project.require_checked_out(name)
    location, content = resolve_inside(project.root, name), checksum.insert(content)
    if not os.path.exists(location):
        write_atomic(location, _with_history(content, 1, made_at))
        return SaveResult(path=name, action="created", version=1, warnings=[])
    existing = printable(read_text(location))
    version, edited = version_of(existing), is_edited(existing)
    if checksum.stored_in(existing) == checksum.stored_in(content) and not (edited and force):
        kept = f"{name} was edited by hand and nothing is new, so it was left alone."
        action, warnings = ("kept", [kept]) if edited else ("unchanged", [])
        return SaveResult(path=name, action=action, version=version, warnings=warnings)
    if edited and not force:
        raise UsageError(
            f"{name} was written or edited by hand, and saving would replace that",
            "Make the change in the file itself, or add --force, which keeps a copy.",
        )
    backups = [_back_up(project, location, existing)] if edited else []
    warnings = [f"your edited version is kept in {backup}" for backup in backups]
    write_atomic(location, _with_history(content, version + 1, made_at))
    return SaveResult(path=name, action="updated", version=version + 1, warnings=warnings)


def is_edited(text: str) -> bool:
    return not checksum.matches(_PAGES_LINE.sub("", _HISTORY_LINE.sub("", text, 2)))


def version_of(text: str) -> int:
    number = re.match(r"\d{1,9}", front_matter(text).get("version", ""))
    return int(number[0]) if number else 0


def _with_history(content: str, version: int, made_at: float) -> str:
    date = iso_day(made_at)
    opening, first_field, rest = content.split("\n", 2)
    return f"{opening}\n{first_field}\nversion: {version}\nlast_updated: {date}\n{rest}"


def _back_up(project: Project, location: str, text: str) -> str:
    stem = os.path.splitext(os.path.basename(location))[0]
    backup = os.path.join(project.state_dir, "backups", f"{stem}.{checksum.compute(text)}.md")
    with open(location, "rb") as original:
        write_atomic(backup, original.read())
    return backup


def page_path(name: str) -> str:
    """Where a page is kept. Its name is one lower-case file name on every system."""
    stem = name.strip().removesuffix(".md")
    if not _PAGE_NAME.fullmatch(stem) or ".." in stem or _WINDOWS_DEVICE.fullmatch(stem):
        raise UsageError(
            f"'{name}' cannot name a page", "Use letters, digits and hyphens, such as checkout."
        )
    return f"{PAGES_FOLDER}/{'-'.join(stem.lower().split())}.md"


def page_names(project: Project) -> list[str]:
    folder = resolve_inside(project.root, PAGES_FOLDER)
    names = os.listdir(folder) if os.path.isdir(folder) else []
    return sorted(name.removesuffix(".md") for name in names if name.endswith(".md"))


def list_pages_in_master(project: Project) -> None:
    """Refresh the list of pages, and keep whatever else a person wrote there or elsewhere."""
    location = resolve_inside(project.root, MASTER_NAME)
    saved = read_decoded(location)
    links = bullets(
        f"[{for_markdown(name)}](pages/{_link(name)}.md)" for name in page_names(project)
    )
    block = re.search(r"(?s)<!-- uxhooks:pages:start -->(.*)<!-- uxhooks:pages:end -->", saved.text)
    user_notes = _PAGES_LINE.sub("", block[1]).strip() if block else ""
    body = "\n\n".join(filter(None, ("## Pages", links or _NO_PAGES, user_notes)))
    text = upsert_block(saved.text, _PAGES_BLOCK, body)
    if text != saved.text:
        write_atomic(location, saved.encode(text))


def _link(name: str) -> str:
    return re.sub(r"[\s()<>]", lambda mark: f"%{ord(mark[0]):02X}", name)
