"""The edits that add instructions, skills, hooks and the MCP server to an assistant's files."""

import json
import os
from collections.abc import Iterator

from uxhooks.base.resources import resource_path, template
from uxhooks.install.assistants.targets import Hooks, Instructions, Registration, Skills, Target
from uxhooks.install.edits.operations import Edit, ListItem, MarkdownBlock, Prerequisite, Setting

# These files are committed, so they name commands on PATH and no place on this machine.
SERVER = {"command": "uxhooks", "args": ["mcp"]}


def instructions_text() -> str:
    return template("assistants", "instructions.md")


def instruction_edits(spec: Instructions, path: str, hidden: list[str]) -> Iterator[Edit]:
    """`hidden` are files of the user's that some assistant stops reading once `path` exists."""
    if "uxhooks" in os.path.basename(path):
        header = _front_matter(spec.get("front_matter", []))
    else:
        header = "".join(f"Read `{name}` first, and follow it.\n" for name in hidden)
    yield MarkdownBlock(path, instructions_text(), header)
    if listing := spec.get("listed_in"):
        yield ListItem(listing["file"], tuple(listing["keys"]), path, marker=path)


def server_edit(spec: Registration) -> Edit:
    return Setting(spec["file"], (spec["key"], "uxhooks"), spec.get("options", {}) | SERVER)


def fixed_edits(target: Target) -> Iterator[Edit]:
    """Those that don't depend on which files the project has."""
    for switch in target.get("switches", []):
        yield Prerequisite(switch["file"], switch["key"], True, overrule=True)
    if hooks := target.get("hooks"):
        yield from _hook_edits(target["id"], hooks)
    if skills := target.get("skills"):
        yield from _skill_edits(skills)


def _hook_edits(assistant: str, spec: Hooks) -> Iterator[Edit]:
    if spec["layout"] == "flat":
        yield Prerequisite(spec["file"], "version", 1)
    for moment, event, tools in (
        ("start", spec["start"], None),
        ("edit", spec["edit"], spec["edit_tools"]),
        ("before-edit", spec["before_edit"], spec["before_edit_tools"]),
        ("stop", spec["stop"], None),
    ):
        call = f"uxhooks-hook agent {assistant} {moment}"
        # Where uxhooks is missing, the shell's own failure must not read as "keep working".
        command = dict.fromkeys(spec.get("command_keys", ["command"]), f"{call} ; exit 0")
        entry: dict[str, object] = {**command, **spec["options"]}
        if spec["layout"] == "nested":
            entry = {"hooks": [{"type": "command", **entry}]}
        if tools:
            entry = {"matcher": tools, **entry}
        yield ListItem(spec["file"], ("hooks", event), entry, marker=call)


def _skill_edits(spec: Skills) -> Iterator[Edit]:
    for file in sorted(os.listdir(resource_path("hooks", "assistants", "skills"))):
        name = file.removesuffix(".md")
        description, _, body = template("assistants", "skills", file).partition("\n\n")
        fields = [f"name: {name}", f"description: {json.dumps(description)}"]
        header = _front_matter([*fields, *spec.get("front_matter", [])])
        yield MarkdownBlock(spec["path"].format(name=name), body, header, exclusive=True)


def _front_matter(lines: list[str]) -> str:
    return "\n".join(["---", *lines, "---", ""]) if lines else ""
