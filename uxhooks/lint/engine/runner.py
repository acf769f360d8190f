"""Lint one text: parse it once, run the rules, apply the waivers."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from uxhooks.base.errors import UsageError
from uxhooks.lint.compose import compose
from uxhooks.lint.diagnostic import CLUSTER_RULE, WAIVER_RULE, FileResult, unscanned
from uxhooks.lint.engine.attribution import PLACE_THEIR_OWN, Attribution
from uxhooks.lint.engine.cluster import find_cluster
from uxhooks.lint.engine.data_rules import run_data_rule
from uxhooks.lint.engine.dispatch import Dispatcher, is_blank, registered_checks
from uxhooks.lint.engine.locate import locate
from uxhooks.lint.engine.time_limit import (
    FILE_SECONDS,
    OutOfTime,
    can_interrupt,
    time_limit,
    time_limits_enabled,
)
from uxhooks.lint.engine.waivers import MARKER, Waivers
from uxhooks.lint.graph.project import ProjectGraph
from uxhooks.lint.parse import ParseLimitError, parse
from uxhooks.lint.parse.languages import STYLE_LANGUAGES
from uxhooks.lint.rule import Check, Context, Hit
from uxhooks.lint.snapshot import Answers, Snapshot, UnreadableError, WorkTree
from uxhooks.lint.styles.resolver import ProjectStyles

if TYPE_CHECKING:
    from uxhooks.lint.cache import FactCache
    from uxhooks.lint.graph.reader import Memos
    from uxhooks.lint.model import Document
    from uxhooks.lint.rulebook import Rule
    from uxhooks.lint.settings import Settings
    from uxhooks.lint.styles.theme import Theme

PROJECT_RULE_SECONDS = 1  # and as much again for each megabyte
_MAX_PREPARED_SIZE = 500  # elements

Checked = tuple[FileResult, Answers]  # a result, and all that it depends on in the snapshot
Progress = Callable[[int, int], None]  # called with the number of files done and the total


class Linter:
    """Checks files under one version of the settings and the theme. A Session makes it."""

    def __init__(self, settings: Settings, theme: Theme, facts: FactCache) -> None:
        self.facts = facts
        self._memos: Memos = {}
        self._settings = settings
        self._theme = theme
        self._styles = ProjectStyles(theme)
        self._last_plan: _Plan | None = None

    def __reduce__(self) -> tuple[type[Linter], tuple[Settings, Theme, FactCache]]:
        """A worker process builds its own tables."""
        return Linter, (self._settings, self._theme, self.facts)

    @cached_property
    def _checks(self) -> list[Check]:
        return registered_checks(bool(self._settings.systems))

    @property
    def needs_isolation(self) -> bool:
        """Where no timer can stop a project's runaway pattern, only ending a process can."""
        return bool(self._settings.rulebook.own) and not can_interrupt()

    def check_files(
        self,
        snapshot: Snapshot,
        paths: list[str],
        only: Collection[str] | None = None,
        progress: Progress | None = None,
    ) -> list[Checked]:
        checked = []
        graph = self.graph(snapshot)
        with time_limits_enabled():
            for path in paths:
                with graph.files.recording(is_separate=True) as reads:
                    try:
                        result = self._check(graph, path, graph.checked_text(path), only)
                    except UnreadableError as error:
                        result = unscanned(path, str(error))
                checked.append((result, reads))
                if isinstance(snapshot, WorkTree) and 0 < result.size <= _MAX_PREPARED_SIZE:
                    # A check that needs it reports any fault.
                    with suppress(Exception, OutOfTime), time_limit(FILE_SECONDS):
                        graph.prepare(path)
                if progress:
                    progress(len(checked), len(paths))
        return checked

    def check_text(self, snapshot: Snapshot, path: str, text: str) -> FileResult:
        with time_limits_enabled():
            return self._check(self.graph(snapshot.with_texts({path: text})), path, text, None)

    def graph(self, snapshot: Snapshot) -> ProjectGraph:
        return ProjectGraph(snapshot, self.facts, self._memos)

    def context(self, snapshot: Snapshot, path: str) -> Context:
        """What the rules get for a file."""
        graph, components = self.graph(snapshot), self._settings.components
        document = parse(path, graph.checked_text(path), components, graph.constant)
        compose(document, graph, components)
        return self._context(graph, document)

    def _check(
        self, graph: ProjectGraph, path: str, text: str, only: Collection[str] | None
    ) -> FileResult:
        """An internal error is reported in the result. Only a runaway project rule raises.

        With `only`, the findings of other rules may be missing.
        """
        try:
            with time_limit(FILE_SECONDS):
                document = parse(path, text, self._settings.components, graph.constant)
                composer = compose(document, graph, self._settings.components)
                context = self._context(graph, document)
                attribution = Attribution(context, composer, partial(self._context, graph))
                run = _FileRun(context, self._settings, self._plan(path, only), attribution)
                run.built_in_rules()
            run.project_rules()
            result = run.finish()
            context.document.discard()
            if composer:
                composer.discard()
            return result
        except ParseLimitError as error:
            return unscanned(path, str(error))
        except OutOfTime:
            return unscanned(path, f"took more than {FILE_SECONDS} seconds")
        except UsageError:
            raise
        except Exception as error:
            return unscanned(path, _crash("the linter", error))

    def _plan(self, path: str, only: Collection[str] | None) -> _Plan:
        rules = self._settings.for_path(path).rulebook.for_path(path)
        if only is None and self._last_plan and self._last_plan.rules is rules:
            return self._last_plan
        plan = _Plan(rules, self._checks)
        if only is None:
            self._last_plan = plan
        elif not plan.needs_all_hits(only):
            plan = _Plan({name: rules[name] for name in rules if name in only}, self._checks)
        return plan

    def _read(self, graph: ProjectGraph, path: str, text: str) -> Document:
        """Another file, such as a layout, as its own check would see it."""
        document = parse(path, text, self._settings.components, graph.constant)
        compose(document, graph, self._settings.components, every_use=True)
        return document

    def _context(self, graph: ProjectGraph, document: Document) -> Context:
        settings = self._settings.for_path(document.path)
        styles = self._styles.for_document(document, graph, self._read)
        return Context(
            document, styles, graph, settings.brand_colors, settings.brand_fonts, settings.system
        )


class _Plan:
    """The rules that are on for a path, sorted by how they run. Most paths share one."""

    def __init__(self, rules: dict[str, Rule], checks: list[Check]) -> None:
        self.rules = rules
        checks = [check for check in checks if check.rule_id in rules]
        self.on_nodes = [check for check in checks if check.subject != "hits"]
        self.on_hits = [check for check in checks if check.subject == "hits"]
        self.built_in_data = [rule for rule in rules.values() if rule.matches and not rule.source]
        self.own = [rule for rule in rules.values() if rule.source]

    def needs_all_hits(self, names: Collection[str]) -> bool:
        """Whether one of those rules needs to know what the rest found."""
        dependent = {CLUSTER_RULE, WAIVER_RULE, *(check.rule_id for check in self.on_hits)}
        return not dependent.isdisjoint(names)


class _FileRun:
    """The hits on one document so far."""

    def __init__(
        self, context: Context, settings: Settings, plan: _Plan, attribution: Attribution
    ) -> None:
        self._context = context
        self._attribution = attribution
        self._known = settings.rulebook.rules
        self._plan = plan
        self._rules = plan.rules
        self._dispatcher = Dispatcher(context)
        self._waivers = Waivers(context.document)
        self._hits: dict[tuple[str, int, int, str], tuple[Rule, Hit]] = {}
        self._crashes: dict[str, str] = {}

    def built_in_rules(self) -> None:
        if is_blank(self._context.document):
            return
        for check in self._dispatcher.relevant(self._plan.on_nodes):
            self._judge(self._rules[check.rule_id], partial(self._run_check, check))
        for rule in self._plan.built_in_data:
            self._judge(rule, partial(run_data_rule, rule))

    def _run_check(self, check: Check, context: Context) -> Iterable[Hit]:
        return (self._dispatcher if context is self._context else Dispatcher(context)).run(check)

    def _judge(self, rule: Rule, find: Callable[[Context], Iterable[Hit]]) -> None:
        self._collect(rule, self._attribution.hits(rule, find))

    def project_rules(self) -> None:
        document = self._context.document
        for rule in self._plan.own:
            try:
                with time_limit(PROJECT_RULE_SECONDS * (1 + len(document.text) / 1e6)):
                    self._judge(rule, partial(run_data_rule, rule))
            except OutOfTime:
                raise UsageError(
                    f"{rule.source}: the pattern of rule {rule.id} runs away on {document.path}",
                    "Take out its nested repetition, such as (a+)+, or make it more specific.",
                ) from None

    def finish(self) -> FileResult:
        self._whole_file_rules()
        document = self._context.document
        return FileResult(
            document.path,
            size=len(document.written_elements) + len(document.style_rules),
            findings=locate(self._in_order()),
            waivers=self._waivers.listed(),
            problems=tuple(self._crashes.values()),
        )

    def _whole_file_rules(self) -> None:
        """The rules that look at the other rules' hits."""
        earlier = [(rule.id, hit) for rule, hit in self._own()]
        for check in self._plan.on_hits:
            self._collect(self._rules[check.rule_id], self._dispatcher.run(check, earlier))
        rule = self._rules.get(CLUSTER_RULE)
        if rule and (hit := find_cluster(self._own(), self._context)):
            self._collect(rule, [hit])
        if MARKER in self._context.document.text and (rule := self._rules.get(WAIVER_RULE)):
            ran = self._rules.keys() - self._crashes.keys() - {WAIVER_RULE}
            if self._may_show_elsewhere():
                ran -= PLACE_THEIR_OWN
            for hit in self._waivers.complaints(self._known, ran):
                self._hits[hit.file.path, hit.start, len(self._hits), rule.id] = (rule, hit)

    def _may_show_elsewhere(self) -> bool:
        """Whether another file's check may find a faint colour that this one writes."""
        document = self._context.document
        if document.language in STYLE_LANGUAGES:
            return True
        return "contrast" in document.text and bool(self._context.graph.importers(document.path))

    def _collect(self, rule: Rule, hits: Iterable[Hit]) -> None:
        try:
            for hit in hits:
                if not self._waivers.waive(rule.id, hit):
                    self._hits.setdefault((hit.file.path, hit.start, hit.end, rule.id), (rule, hit))
        except Exception as error:
            self._crashes[rule.id] = _crash(f"rule {rule.id}", error)

    def _own(self) -> list[tuple[Rule, Hit]]:
        """The hits on what the file itself says, without those in the components that it uses."""
        return [pair for pair in self._in_order() if self._context.document.is_own(pair[1])]

    def _in_order(self) -> list[tuple[Rule, Hit]]:
        return [self._hits[key] for key in sorted(self._hits)]


def _crash(what: str, error: Exception) -> str:
    return f"{what} crashed ({type(error).__name__}: {error}); please report this"
