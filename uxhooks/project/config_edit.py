"""Changes .ux/config.toml, keeping the user's comments, order, encoding and line ends."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import tomlkit

from uxhooks.base.files import Decoded, read_decoded, resolve_inside, write_atomic
from uxhooks.project.config import CONFIG_NAME, parse_config
from uxhooks.project.layout import Project


@contextmanager
def edit_config(project: Project) -> Iterator[tomlkit.TOMLDocument]:
    """Yield the config for editing, and save it if the result is valid and differs."""
    project.require_checked_out(CONFIG_NAME)
    path = resolve_inside(project.root, CONFIG_NAME)
    saved = read_decoded(path) if os.path.exists(path) else Decoded("", "utf-8")
    before = saved.text.replace("\r\n", "\n")
    parse_config(before)
    document = tomlkit.parse(before)
    yield document
    after = tomlkit.dumps(document)
    if after == before:
        return
    parse_config(after)
    write_atomic(path, saved.encode(after.replace("\n", "\r\n") if "\r\n" in saved.text else after))
    vars(project).pop("config", None)
