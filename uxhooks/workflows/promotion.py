"""Plan, apply and undo a lesson's promotion to a document, a severity or a rule."""

import json
import time
from collections.abc import Sequence
from typing import NamedTuple

from uxhooks.base.edits import FileEdit
from uxhooks.base.errors import UsageError, warn
from uxhooks.base.validation import did_you_mean
from uxhooks.lessons import destinations
from uxhooks.lessons.book import UPDATE, LessonBook
from uxhooks.lessons.capture import required_reason
from uxhooks.lessons.model import PROMOTED, REJECTED, REVISIT, Fields, Lesson, tidy
from uxhooks.lessons.triggers import BLOCKED, FOUND, WAIVED, split_trigger, trigger_for
from uxhooks.lint.rulebook import check_rule
from uxhooks.lint.settings import Settings
from uxhooks.project import Project
from uxhooks.project.config import CONFIG_NAME, parse_config

CHECKS = (
    "Is it reusable beyond the case where it was seen?",
    "Is the cause understood?",
    "Is it actionable?",
    "Is it new, and not said there already?",
    "Is this the right place for it?",
    "Is it testable: could you tell whether it worked?",
    "Is it free of harm to other work?",
)
SEVERITY, RULE = "severity", "rule"
LEVELS = ("off", "low", "medium", "high", "critical")
_SHORT_NAMES = {
    "agents": "AGENTS.md",
    "claude": "CLAUDE.md",
    **dict.fromkeys((SEVERITY, "config", CONFIG_NAME), SEVERITY),
    **dict.fromkeys((RULE, "rules", ".ux/rules"), RULE),
}


class Destination(NamedTuple):
    """`match` holds KEY=VALUE pairs of a rule's match, or the whole of it as JSON."""

    to: str
    rule: str | None = None
    severity: str | None = None
    match: Sequence[str] = ()
    paths: Sequence[str] = ()

    @property
    def place(self) -> str:
        return _SHORT_NAMES.get(self.to.lower().rstrip("/"), self.to)


class Plan(NamedTuple):
    lesson: Lesson
    edit: FileEdit
    trigger: str | None = None

    @property
    def is_done(self) -> bool:
        is_recorded = self.lesson.action == PROMOTED and self.edit.name in self.lesson.promoted_to
        return is_recorded and not self.edit.is_changed


def plan(project: Project, lesson: Lesson, where: Destination, force: bool = False) -> Plan:
    """Work out the change. Nothing is written."""
    if lesson.action == REJECTED:
        remedy = f"Reopen it with `uxhooks lesson revisit {lesson.id}`."
        raise UsageError(f"lesson {lesson.id} was rejected", remedy)
    if lesson.confidence == "low" and lesson.action != PROMOTED and not force:
        remedy = "Wait until it recurs, or add --force."
        raise UsageError(f"lesson {lesson.id} has low confidence", remedy)
    if where.severity not in (None, *LEVELS):
        raise UsageError(
            f"'{where.severity}' is no severity", did_you_mean(where.severity or "", LEVELS)
        )
    if (where.match or where.paths) and where.place != RULE:
        flag = "--match" if where.match else "--paths"
        raise UsageError(f"{flag} describes a lint rule", "Use it with --to rule.")
    if where.place == SEVERITY:
        return _plan_severity(project, lesson, where)
    if where.place == RULE:
        return _plan_rule(project, lesson, where)
    if where.severity or where.rule:
        raise UsageError("a document has no rule or severity", "Use --to severity or --to rule.")
    return Plan(lesson, destinations.into_document(project.root, where.place, lesson))


def promote(book: LessonBook, planned: Plan, reason: str, changelog: str | None = None) -> Lesson:
    """Make the change and record it, or do neither."""
    lesson, edit, trigger = planned
    fields: Fields = {
        "promotion_reason": required_reason(reason),
        "changelog": tidy(changelog or ""),
    }
    if planned.is_done and all(getattr(lesson, k) == v for k, v in fields.items() if v):
        return lesson
    edit.save()
    fields |= {
        "action": PROMOTED,
        "promoted_at": time.time(),
        "promoted_to": [edit.name],
        "destination": edit.name,
        "triggers": trigger and [trigger],
    }
    try:
        return book.record(UPDATE, lesson.id, fields)
    except UsageError:
        edit.undo()
        raise


def revisit(book: LessonBook, lesson: Lesson, reason: str | None = None) -> list[FileEdit]:
    """Take the lesson out of every place that holds it, and open it again."""
    edits = _removals(book, lesson)
    for edit in edits:
        edit.save()
    if lesson.action == PROMOTED and not edits:
        warn("no file here holds this lesson. If another branch does, run this again there.")
    if lesson.action != REVISIT or reason:
        book.record(UPDATE, lesson.id, {"action": REVISIT, "revisit_reason": reason})
    return edits


def rule_of(lesson: Lesson) -> str | None:
    about = map(split_trigger, lesson.triggers)
    return next((subject for kind, subject in about if kind in (BLOCKED, WAIVED, FOUND)), None)


def _plan_severity(project: Project, lesson: Lesson, where: Destination) -> Plan:
    rule_id = where.rule or rule_of(lesson)
    if not rule_id or not where.severity:
        remedy = "Add --rule ID and --severity off, low, medium, high or critical."
        raise UsageError("a severity change needs a rule and a level", remedy)
    rulebook = Settings(project).rulebook
    current = rulebook.severity(rulebook.get(rule_id))
    project.require_checked_out(CONFIG_NAME)
    edit = FileEdit(project.root, CONFIG_NAME)
    if current == where.severity and edit.name not in lesson.promoted_to:
        raise UsageError(f"{rule_id} is {current} already", "Choose another level.")
    destinations.set_severity(edit, lesson.id, rule_id, where.severity)
    is_stricter = LEVELS.index(where.severity) >= LEVELS.index(current)
    return Plan(lesson, edit, trigger_for(FOUND if is_stricter else WAIVED, rule_id))


def _plan_rule(project: Project, lesson: Lesson, where: Destination) -> Plan:
    edit = FileEdit(project.root, destinations.rule_path(lesson.id))
    project.require_checked_out(edit.name)
    present = destinations.rule_in(edit)
    if not where.match and "match" not in present:
        remedy = "Add --match, such as --match element=marquee or --match 'text=click here'."
        raise UsageError("a rule needs something to find", remedy)
    taken = {
        rule.id for rule in Settings(project).rulebook.rules.values() if rule.source != edit.name
    }
    rule_id = where.rule or present.get("id") or destinations.rule_id_for(lesson)
    if rule_id in taken:
        raise UsageError(f"the rule id {rule_id} is taken", "Choose another with --rule.")
    blocking = max("high", project.config.threshold, key=LEVELS.index)
    severity = where.severity or present.get("severity", blocking)
    match = _parse_match(where.match) if where.match else present["match"]
    # Keep anything that was added to the rule or reworded by hand.
    entry = destinations.rule_entry(lesson, rule_id, severity, match) | present
    entry |= {"id": rule_id, "severity": severity, "match": match}
    if where.paths:
        entry["paths"] = list(where.paths)
    check_rule(entry, "the new rule")
    destinations.into_rule(edit, entry)
    return Plan(lesson, edit, trigger_for(BLOCKED, rule_id))


def _parse_match(terms: Sequence[str]) -> object:
    remedy = 'Write KEY=VALUE, such as element=marquee, or JSON, such as {"element": "marquee"}.'
    if len(terms) == 1 and terms[0].lstrip().startswith(("{", "[")):
        try:
            return json.loads(terms[0])
        except (ValueError, RecursionError) as error:
            raise UsageError(f"--match is not valid JSON: {error}", remedy) from None
    match = dict(term.split("=", 1) for term in terms if "=" in term)
    if len(match) != len(terms):
        raise UsageError("each --match needs a key of its own and a value", remedy)
    return match


def _removals(book: LessonBook, lesson: Lesson) -> list[FileEdit]:
    """Remove only what carries the lesson's id: a synced row may name any file."""
    root, ids = book.project.root, book.ids_of(lesson)
    config = FileEdit(root, CONFIG_NAME)
    rules = [FileEdit(root, destinations.rule_path(each)) for each in ids]
    documents = _documents(root, [*lesson.promoted_to, "AGENTS.md", "CLAUDE.md"])
    for lesson_id in ids:
        destinations.restore_severity(config, lesson_id)
        for document in documents:
            destinations.out_of_document(document, lesson_id)
    for edit in rules:
        _refuse_if_configured(destinations.rule_in(edit).get("id"), config.text)
        edit.after = None
    return [edit for edit in (config, *rules, *documents) if edit.is_changed]


def _documents(root: str, names: list[str]) -> list[FileEdit]:
    found: dict[str, FileEdit] = {}
    for name in filter(destinations.is_document, names):
        try:
            edit = FileEdit(root, name)
        except UsageError as error:
            warn(f"left alone: {error.cause}")
        else:
            found[edit.name] = edit
    return list(found.values())


def _refuse_if_configured(rule_id: object, config_text: str) -> None:
    """A config that names an unknown rule would stop every commit."""
    if not isinstance(rule_id, str):
        return
    lint = parse_config(config_text).get("lint", {})
    if any(rule_id in table.get("rules", {}) for table in (lint, *lint.get("overrides", []))):
        raise UsageError(f"{CONFIG_NAME} names the rule {rule_id}", "Remove it there first.")
