"""Detects a project's stack from its dependency lists and marker files."""

import os
import re
from contextlib import suppress

from uxhooks import catalog
from uxhooks.base.errors import UsageError
from uxhooks.base.files import read_json, read_text
from uxhooks.catalog.entries import TechStack

_JSON_DEPENDENCY_FILES = ("package.json", "composer.json")
_DEPENDENCY_KEYS = ("dependencies", "devDependencies", "require", "require-dev")
_TEXT_DEPENDENCY_FILES = ("requirements.txt", "pyproject.toml", "Pipfile", "Gemfile")
# A name that starts a line or a quoted string, once comments are removed.
_PACKAGE_NAME = re.compile(r"""(?:^\s*|["'])([A-Za-z][\w.-]*)(?=\s*(?:$|["'\[<>=~!;]))""", re.M)
APP_FOLDERS = ("", "frontend", "web", "client", "app", "site", "apps/web")


def detect_stacks(root: str) -> list[TechStack]:
    """Every stack that the project shows signs of, the most specific first."""
    folders = [os.path.join(root, name) for name in APP_FOLDERS]
    packages = {name for folder in folders for name in _packages_in(folder)}
    found = [
        stack
        for stack in catalog.TECH_STACKS.entries
        if packages.intersection(stack["packages"])
        or any(os.path.exists(os.path.join(at, name)) for at in folders for name in stack["files"])
    ]
    found.sort(key=lambda stack: -stack["priority"])
    # Nearly every stack has an index.html, so "html" counts only when nothing else is found.
    return [stack for stack in found if stack["id"] != "html"] or found


def tailwind_3_config(root: str) -> str | None:
    """The text of its config, where the project's Tailwind is too old to read `@theme`."""
    for folder in (os.path.join(root, name) for name in APP_FOLDERS):
        with suppress(UsageError, AttributeError, TypeError):
            listing = read_json(os.path.join(folder, "package.json"))
            versions = (listing.get(key, {}).get("tailwindcss", "") for key in _DEPENDENCY_KEYS)
            if any(re.match(r"[\^~]?[23]\b", version) for version in versions):
                names = sorted(n for n in os.listdir(folder) if n.startswith("tailwind.config."))
                return "".join(read_text(os.path.join(folder, name)) for name in names)
    return None


def _packages_in(folder: str) -> set[str]:
    names: set[str] = set()
    for file in _JSON_DEPENDENCY_FILES:
        with suppress(UsageError, AttributeError, TypeError):
            listing = read_json(os.path.join(folder, file))
            names.update(name for key in _DEPENDENCY_KEYS for name in listing.get(key, ()))
    for file in _TEXT_DEPENDENCY_FILES:
        with suppress(UsageError):
            text = re.sub("#.*", "", read_text(os.path.join(folder, file)))
            names.update(name.lower() for name in _PACKAGE_NAME.findall(text))
    return names
