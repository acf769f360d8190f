"""Edit .ux/config.toml, keeping the user's comments, order, encoding and line ends."""

from collections.abc import Iterator
from contextlib import contextmanager

import tomlkit

from uxhooks.base.edits import FileEdit
from uxhooks.project.config import CONFIG_NAME, parse_config
from uxhooks.project.layout import Project


@contextmanager
def edit_config(project: Project) -> Iterator[tomlkit.TOMLDocument]:
    """Yield the config for editing, and save it if the result is valid and differs."""
    project.require_checked_out(CONFIG_NAME)
    edit = FileEdit(project.root, CONFIG_NAME)
    parse_config(edit.text)
    document = tomlkit.parse(edit.text)
    yield document
    edit.text = tomlkit.dumps(document)
    parse_config(edit.text)
    edit.save()
    vars(project).pop("config", None)
