"""The rows of data/assistants.json, and which of them a project uses."""

import glob
from collections.abc import Sequence
from functools import cache
from typing import Literal, NotRequired, TypedDict

from uxhooks.base.errors import UsageError
from uxhooks.base.resources import load_json
from uxhooks.base.validation import did_you_mean

# schemas/assistants.schema.json describes each field.


class KeyInFile(TypedDict):
    file: str
    keys: list[str]


class Instructions(TypedDict):
    creates: str
    reads: NotRequired[list[str]]
    shares: NotRequired[list[str]]
    shadowed_by: NotRequired[list[str]]
    front_matter: NotRequired[list[str]]
    only_with: NotRequired[str]
    renamed_by: NotRequired[KeyInFile]
    listed_in: NotRequired[KeyInFile]


class Registration(TypedDict):
    file: str
    key: str
    entry: NotRequired[dict[str, object]]
    options: NotRequired[dict[str, object]]
    only_with: NotRequired[str]


class Skills(TypedDict):
    path: str
    front_matter: NotRequired[list[str]]


class Event(TypedDict):
    name: str
    tools: NotRequired[str]


class OtherFile(TypedDict):
    when: str
    file: str


class Hooks(TypedDict):
    file: str
    instead: NotRequired[OtherFile]
    layout: Literal["nested", "flat", "list", "scripts", "plugin"]
    version: NotRequired[int | str]
    events: NotRequired[dict[str, Event]]
    commands: NotRequired[dict[str, str]]
    options: NotRequired[dict[str, object]]


class Switch(TypedDict):
    file: str
    key: str


class Target(TypedDict):
    id: str
    name: str
    aliases: NotRequired[list[str]]
    detect: NotRequired[list[str]]
    instructions: NotRequired[list[Instructions]]
    mcp: NotRequired[list[Registration]]
    paste_mcp: NotRequired[str]
    skills: NotRequired[Skills]
    hooks: NotRequired[Hooks]
    switches: NotRequired[list[Switch]]
    note: NotRequired[str]


@cache
def all_targets() -> list[Target]:
    targets: list[Target] = load_json("data", "assistants.json")
    return targets


def named_targets(names: Sequence[str]) -> list[Target]:
    """In the order of the data file, where those that create a shared file come first."""
    ids = {
        name: row["id"] for row in all_targets() for name in [row["id"], *row.get("aliases", [])]
    }
    for name in names:
        if name.lower() not in ids:
            raise UsageError(f"unknown assistant '{name}'", did_you_mean(name, ids) or choices())
    wanted = {ids[name.lower()] for name in names}
    return [target for target in all_targets() if target["id"] in wanted]


def detected_targets(root: str) -> list[Target]:
    return [
        target
        for target in all_targets()
        if any(glob.glob(pattern, root_dir=root) for pattern in target.get("detect", []))
    ]


def choices() -> str:
    return f"Name one or more of: {', '.join(target['id'] for target in all_targets())}."
