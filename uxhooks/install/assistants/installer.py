"""Decide which of a project's files each assistant reads, and edit those."""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec

from uxhooks.base.errors import UsageError
from uxhooks.install.assistants import contents, targets
from uxhooks.install.assistants.targets import Instructions, Registration, Target
from uxhooks.install.edits.editor import Change, Editor
from uxhooks.install.edits.operations import Edit, value_at
from uxhooks.install.edits.syntax import UneditableError

NO_SDK = UsageError(
    "the MCP server needs version 2 of the MCP SDK",
    "Install uxhooks with its extra, as `uxhooks[mcp]`, or run `pip install 'mcp>=2.4,<3'`.",
)


@dataclass(frozen=True)
class Paste:
    where: str
    text: str


@dataclass(frozen=True)
class Outcome:
    id: str
    name: str
    files: list[Change]
    paste: list[Paste]
    note: str | None


class Installer:
    def __init__(self, root: str, editor: Editor) -> None:
        self._root = root
        self._editor = editor

    def install(self, names: Sequence[str]) -> list[Outcome]:
        """Set up the named assistants, or those in use when none is named."""
        detected = targets.detected_targets(self._root)
        chosen = targets.named_targets(names) if names else detected
        if not chosen:
            raise UsageError("found no coding assistant's files in this project", targets.choices())
        return [
            Outcome(
                target["id"],
                target["name"],
                self._editor.apply(self._edits(target, [*chosen, *detected])),
                list(_to_paste(target)),
                target.get("note"),
            )
            for target in chosen
        ]

    def installed(self) -> list[Target]:
        """The assistants whose settings start uxhooks."""
        return [
            target
            for target in targets.all_targets()
            if any("uxhooks" in self._editor.text_of(s["file"]) for s in target.get("mcp", []))
        ]

    def uninstall(self) -> list[Change]:
        return self._editor.revert(
            edit for target in targets.all_targets() for edit in self._possible_edits(target)
        )

    def _edits(self, target: Target, in_use: list[Target]) -> Iterator[Edit]:
        for spec in filter(self._applies, target.get("instructions", [])):
            path = self._file_read_by(spec)
            yield from contents.instruction_edits(spec, path, self._hidden_by(path, in_use))
        yield from map(contents.server_edit, filter(self._applies, target.get("mcp", [])))
        yield from contents.fixed_edits(target)

    def _possible_edits(self, target: Target) -> Iterator[Edit]:
        yield from contents.fixed_edits(target)
        for spec in target.get("instructions", []):
            for path in [*self._renamed(spec), *spec.get("reads", []), spec["creates"]]:
                yield from contents.instruction_edits(spec, _file_in(path), hidden=[])
        yield from map(contents.server_edit, target.get("mcp", []))

    def _applies(self, spec: Instructions | Registration) -> bool:
        return os.path.exists(os.path.join(self._root, spec.get("only_with", "")))

    def _file_read_by(self, spec: Instructions) -> str:
        """Prefer the file that the assistant reads now, because a new one could shadow it."""
        renamed = self._renamed(spec)
        present = filter(self._is_present, renamed or spec.get("reads", []))
        return _file_in(next(present, renamed[0] if renamed else spec["creates"]))

    def _hidden_by(self, path: str, in_use: list[Target]) -> list[str]:
        """One assistant's only file, such as AGENTS.md, can outrank what another reads today."""
        hidden = set()
        for spec in (spec for target in in_use for spec in target.get("instructions", [])):
            order = spec.get("reads", [])
            if path in order and self._applies(spec):
                current = next(filter(self._is_present, order), path)
                if order.index(path) < order.index(current):
                    hidden.add(current)
        return sorted(hidden)

    def _renamed(self, spec: Instructions) -> list[str]:
        if "renamed_by" not in spec:
            return []
        file, keys = spec["renamed_by"]["file"], tuple(spec["renamed_by"]["keys"])
        try:
            value = value_at(file, self._editor.text_of(file), keys)
        except (UneditableError, RecursionError):
            return []
        names = value if isinstance(value, list) else [value]
        return [name for name in names if isinstance(name, str) and name.lower().endswith(".md")]

    def _is_present(self, path: str) -> bool:
        if not path.endswith("/"):
            return self._editor.has_file(path)
        folder = os.path.join(self._root, path)
        return os.path.isdir(folder) and bool(os.listdir(folder))


def _file_in(path: str) -> str:
    return f"{path}uxhooks.md" if path.endswith("/") else path


def _to_paste(target: Target) -> Iterator[Paste]:
    if "instructions" not in target:
        where = f"its custom instructions, since {target['name']} reads no file in a project"
        yield Paste(where, contents.instructions_text().rstrip())
    if where := target.get("paste_mcp", ""):
        yield Paste(where, json.dumps({"mcpServers": {"uxhooks": contents.SERVER}}))


def unmet_needs() -> Iterator[UsageError]:
    """What this machine lacks for an assistant to start uxhooks."""
    if not shutil.which("uxhooks-hook"):
        yield UsageError("assistants look for uxhooks on PATH", "Add its folder to PATH.")
    if not find_spec("mcp"):
        yield NO_SDK
