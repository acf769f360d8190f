"""Decide which of a project's files each assistant reads, and edit those."""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec

from uxhooks.base.edits import has_block
from uxhooks.base.errors import UsageError
from uxhooks.install.assistants import contents, targets
from uxhooks.install.assistants.targets import Instructions, Registration, Target
from uxhooks.install.edits.editor import Change, Editor
from uxhooks.install.edits.operations import BLOCK_NAME, Edit, Withdrawal, value_at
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

    @property
    def has_changes(self) -> bool:
        return any(file.action in ("created", "updated", "removed") for file in self.files)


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
        # Those that may share another's instructions go last.
        changes = {
            target["id"]: self._editor.apply(self._edits(target, [*chosen, *detected]))
            for target in sorted(chosen, key=_may_share)
        }
        return [
            Outcome(
                target["id"],
                target["name"],
                changes[target["id"]],
                list(_to_paste(target, self._root)),
                target.get("note"),
            )
            for target in chosen
        ]

    def installed(self) -> list[Target]:
        """The assistants that have our server or, if they take none from a project, other files."""
        return [
            target
            for target in targets.all_targets()
            if any("uxhooks" in self._editor.text_of(path) for path in _telltale_files(target))
        ]

    def uninstall(self) -> list[Change]:
        return self._editor.revert(
            edit for target in targets.all_targets() for edit in self._possible_edits(target)
        )

    def _edits(self, target: Target, in_use: list[Target]) -> Iterator[Edit]:
        for spec in filter(self._applies, target.get("instructions", [])):
            yield from self._instruction_edits(spec, in_use)
        yield from map(contents.server_edit, filter(self._applies, target.get("mcp", [])))
        if hooks := target.get("hooks"):
            other = hooks.get("instead")
            file = (
                other["file"] if other and self._editor.has_file(other["when"]) else hooks["file"]
            )
            yield from contents.hook_edits(target["id"], hooks, file)
        yield from contents.fixed_edits(target)

    def _instruction_edits(self, spec: Instructions, in_use: list[Target]) -> Iterator[Edit]:
        path = self._file_read_by(spec)
        block, *rest = contents.instruction_edits(spec, path, self._hidden_by(path, in_use))
        shared = self._shared_file(spec)
        has_copy = self._has_instructions(path)
        # A copy in the user's own file stays, since some other assistant may depend on it.
        if shared in (None, path) or (has_copy and block.revert(self._editor.text_of(path))):
            yield from (block, *rest)
        elif shared:
            yield from [Withdrawal(block)] if has_copy else []
            yield from contents.sharing_edits(spec, shared)

    def _shared_file(self, spec: Instructions) -> str | None:
        """A file that already brings the instructions to this assistant."""
        shadows = list(filter(self._editor.has_file, spec.get("shadowed_by", [])))
        for path in filter(self._has_instructions, spec.get("shares", [])):
            is_imported = any(f"@{path}" in self._editor.text_of(each).split() for each in shadows)
            if (is_imported or not shadows) and path in (self._renamed(spec) or [path]):
                return path
        return None

    def _has_instructions(self, path: str) -> bool:
        try:
            return has_block(self._editor.text_of(path), BLOCK_NAME)
        except UsageError:  # damaged markers, which editing the file reports
            return False

    def _possible_edits(self, target: Target) -> Iterator[Edit]:
        """Prerequisites come first, so that they are reverted last."""
        yield from contents.fixed_edits(target)
        for spec in target.get("instructions", []):
            for path in spec.get("shares", []):
                yield from contents.sharing_edits(spec, path)
            for path in [*self._renamed(spec), *spec.get("reads", []), spec["creates"]]:
                yield from contents.instruction_edits(spec, _file_in(path), hidden=[])
        if hooks := target.get("hooks"):
            for file in dict.fromkeys([hooks["file"], hooks.get("instead", hooks)["file"]]):
                yield from contents.hook_edits(target["id"], hooks, file)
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


def _telltale_files(target: Target) -> list[str]:
    servers = [spec["file"] for spec in target.get("mcp", [])]
    return servers or [edit.path for edit in contents.fixed_edits(target)]


def _may_share(target: Target) -> bool:
    return any("shares" in spec for spec in target.get("instructions", []))


def _file_in(path: str) -> str:
    return f"{path}uxhooks.md" if path.endswith("/") else path


def _to_paste(target: Target, root: str) -> Iterator[Paste]:
    if "instructions" not in target:
        where = f"its custom instructions, since {target['name']} reads no file in a project"
        yield Paste(where, contents.instructions_text().rstrip())
    if where := target.get("paste_mcp", ""):
        # These settings are the user's, so the server is not started in the project.
        server = {**contents.SERVER, "args": ["mcp", root]}
        yield Paste(where, json.dumps({"mcpServers": {"uxhooks": server}}))


def unmet_needs() -> Iterator[UsageError]:
    """What this machine lacks for an assistant to start uxhooks."""
    if not shutil.which("uxhooks-hook"):
        yield UsageError("assistants look for uxhooks on PATH", "Add its folder to PATH.")
    if not find_spec("mcp"):
        yield NO_SDK
