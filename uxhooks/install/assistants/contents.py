"""The edits that add instructions, skills, hooks and the MCP server to an assistant's files."""

import json
import os
from collections.abc import Iterator

from uxhooks.base.resources import resource_path, template
from uxhooks.install.assistants.targets import (
    Event,
    Hooks,
    Instructions,
    Registration,
    Skills,
    Target,
)
from uxhooks.install.edits.operations import (
    Edit,
    ListItem,
    MarkdownBlock,
    OwnFile,
    Prerequisite,
    Setting,
)

# These files are committed, so they name commands on PATH and no place on this machine.
SERVER = {"command": "uxhooks", "args": ["mcp"]}
# Where uxhooks is missing, the shell's own failure must not read as "keep working".
_COMMANDS = {"command": "{call} ; exit 0"}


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


def sharing_edits(spec: Instructions, shared: str) -> Iterator[Edit]:
    """An assistant whose setting names its files reads a shared one only once it is named."""
    if setting := spec.get("renamed_by"):
        yield Prerequisite(setting["file"], tuple(setting["keys"]), [spec["creates"], shared])


def server_edit(spec: Registration) -> Edit:
    entry = spec.get("entry") or spec.get("options", {}) | SERVER
    return Setting(spec["file"], (spec["key"], "uxhooks"), entry)


def fixed_edits(target: Target) -> Iterator[Edit]:
    """Those that don't depend on which files the project has."""
    for switch in target.get("switches", []):
        yield Prerequisite(switch["file"], (switch["key"],), True, overrule=True)
    if skills := target.get("skills"):
        yield from _skill_edits(skills)


def hook_edits(assistant: str, spec: Hooks, file: str) -> Iterator[Edit]:
    if spec["layout"] == "plugin":
        yield OwnFile(file, template("assistants", f"{assistant}.js"))
    if "version" in spec:
        yield Prerequisite(file, ("version",), spec["version"])
    for moment, event in spec.get("events", {}).items():
        call = f"uxhooks-hook agent {assistant} {moment}"
        if spec["layout"] == "scripts":
            script = template("assistants", "hook.sh", call=call)
            yield OwnFile(file.format(event=event["name"]), script)
        else:
            keys = ("hooks",) if spec["layout"] == "list" else ("hooks", event["name"])
            yield ListItem(file, keys, _hook_entry(spec, event, call), marker=call)


def _hook_entry(spec: Hooks, event: Event, call: str) -> dict[str, object]:
    commands = {
        key: form.format(call=call) for key, form in spec.get("commands", _COMMANDS).items()
    }
    matcher = {"matcher": event["tools"]} if "tools" in event else {}
    options = spec.get("options", {})
    if spec["layout"] == "nested":
        return {**matcher, "hooks": [{"type": "command", **commands, **options}]}
    if spec["layout"] == "list":
        heading = {"name": f"uxhooks {event['name']}", "trigger": event["name"]}
        return {**heading, **matcher, "action": {"type": "command", **commands}, **options}
    return {**matcher, **commands, **options}


def _skill_edits(spec: Skills) -> Iterator[Edit]:
    for file in sorted(os.listdir(resource_path("hooks", "assistants", "skills"))):
        name = file.removesuffix(".md")
        description, _, body = template("assistants", "skills", file).partition("\n\n")
        fields = [f"name: {name}", f"description: {json.dumps(description)}"]
        header = _front_matter([*fields, *spec.get("front_matter", [])])
        yield MarkdownBlock(spec["path"].format(name=name), body, header, exclusive=True)


def _front_matter(lines: list[str]) -> str:
    return "\n".join(["---", *lines, "---", ""]) if lines else ""
