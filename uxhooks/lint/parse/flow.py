"""Track the conditions, loops and names in force at the current point of a template."""

from __future__ import annotations

from uxhooks.lint.model import Branch, within
from uxhooks.lint.parse import MAX_NESTING, ParseLimitError
from uxhooks.lint.parse import islands as kinds
from uxhooks.lint.parse.embedded import EmbeddedScript
from uxhooks.lint.parse.islands import Island
from uxhooks.lint.parse.scope import Scope

_NO_LOOP = -1


class Flow:
    """Blocks are kept apart from elements, because a template may interleave the two."""

    def __init__(self, script: EmbeddedScript) -> None:
        self.script = script
        self.branch: Branch = ()
        self.scope = script.scope
        self.tree = 0
        self.count: int | None = None  # of the innermost loop
        self._loop_depth = _NO_LOOP  # the element depth at which that loop's body starts
        self._outer: list[tuple[int, Branch, Scope, int, int | None, int]] = []
        self._last_if: dict[int, int] = {}  # element depth: the choice that a v-else continues

    def repeats_at(self, depth: int) -> bool:
        return self._loop_depth == depth

    def pass_loop_inwards(self) -> None:
        """The loop's body is a wrapper that leaves no element, so its children repeat."""
        self._loop_depth += 1

    def follow(self, island: Island, depth: int) -> None:
        """Apply an island that outputs nothing."""
        if island.kind in kinds.OPENERS:
            self._open(island, island.start, depth)
        elif island.kind == kinds.END:
            self.leave(len(self._outer) - 1)
        elif island.kind == kinds.ELSE and self._outer:
            choice = self._outer[-1][0]
            self.leave(len(self._outer) - 1)
            self._open(island, choice, depth)
        elif island.pattern:
            self.scope.shadow(island.pattern)

    def enter(self, directives: list[Island], start: int, depth: int) -> int | None:
        """Open the blocks that a tag's attributes ask for. Gives what to pass to `leave`."""
        if not directives:
            return None
        before = len(self._outer)
        for directive in directives:
            choice = directive.start
            if directive.kind == kinds.IF:
                self._last_if[depth] = choice
            elif directive.kind == kinds.ELSE:
                choice = self._last_if.get(depth, start)
            self._open(directive, choice, depth)
        return before

    def leave(self, blocks: int) -> None:
        """Close blocks until that many are left."""
        if 0 <= blocks < len(self._outer):
            state = self._outer[blocks]
            _, self.branch, self.scope, self.tree, self.count, self._loop_depth = state
            del self._outer[blocks:]

    def _open(self, island: Island, choice: int, depth: int) -> None:
        if len(self._outer) > MAX_NESTING:
            raise ParseLimitError
        self._outer.append(
            (choice, self.branch, self.scope, self.tree, self.count, self._loop_depth)
        )
        if island.kind == kinds.LOOP:
            self.scope, self.count = self.script.loop(island, self.scope)
            self._loop_depth = depth
            return
        if island.pattern:
            self.scope = Scope(self.scope).shadow(island.pattern)
        if island.kind == kinds.MACRO:
            self.tree = island.start + 1
        elif island.kind != kinds.GROUP:
            self.branch = within(self.branch, choice, island.start - choice)
