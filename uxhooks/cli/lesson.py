"""The `lesson` commands."""

from typing import Annotated

import typer

from uxhooks.base.errors import EXIT_REFUSED, UsageError, warn
from uxhooks.base.files import resolve_inside
from uxhooks.base.wording import count
from uxhooks.cli import lesson_terminal as terminal
from uxhooks.cli.options import JsonFlag, NoLogFlag, ScopeOption, open_ledger
from uxhooks.cli.output import console, is_interactive, print_diff, print_json, say
from uxhooks.decisions import Scope
from uxhooks.lessons import capture, learnings
from uxhooks.lessons.book import UPDATE, LessonBook
from uxhooks.lessons.model import SCOPES, Fields, Lesson
from uxhooks.lessons.report import views
from uxhooks.project import find_project
from uxhooks.workflows import lessons, promotion

app = typer.Typer(help="Gather lessons, and promote the ones that earn it.")

LessonId = Annotated[str, typer.Argument(metavar="ID", help="A lesson's id or title.")]
OptionalId = Annotated[str | None, typer.Argument(metavar="ID", help="Only this lesson.")]
Reason = Annotated[str, typer.Option(help="Why.")]
Changelog = Annotated[str | None, typer.Option(help="The related changelog entry.")]
_SCOPE_HELP = f"Where it applies: {', '.join(SCOPES)}. Also takes the ledger scope."


@app.command()
def add(
    title: Annotated[str, typer.Argument(help="A few words. The same title counts a repeat.")],
    lesson: Annotated[str | None, typer.Option(help="What to do next time.")] = None,
    evidence: Annotated[list[str] | None, typer.Option(help="What happened. Repeatable.")] = None,
    observed_in: Annotated[str | None, typer.Option(help="Where it was observed.")] = None,
    destination: Annotated[str | None, typer.Option(help="Where it might be promoted.")] = None,
    confidence: Annotated[str | None, typer.Option(help="low, medium or high.")] = None,
    verified: Annotated[
        bool, typer.Option("--verified", "--correction", help="Checked, or a user's correction.")
    ] = False,
    rule: Annotated[str | None, typer.Option(help="The lint rule that measures it.")] = None,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: Annotated[str, typer.Option(help=_SCOPE_HELP, show_default=False)] = Scope.BOTH,
) -> None:
    """Capture a lesson, or count one more occurrence of it."""
    ledger_scope = next((each for each in Scope if each == scope.lower()), None)
    ledger = open_ledger(find_project(), ledger_scope or Scope.BOTH, no_log)
    lesson_scope = None if ledger_scope else scope
    seen = capture.Observation(
        title,
        lesson,
        evidence or (),
        observed_in,
        lesson_scope,
        destination,
        confidence,
        verified,
        rule,
    )
    added = lessons.add_lesson(ledger, seen)
    _print_state(added, ledger.enabled, as_json)
    for other in () if as_json else added["similar"]:
        say(f"Similar to {other['id']}: {other['title']}")
        if ledger.enabled and is_interactive() and terminal.confirm("Merge it into that one?"):
            merge(other["id"], [added["id"]])
            return
        say(f"  To join them: uxhooks lesson merge {other['id']} {added['id']}")


@app.command("list")
def list_lessons(name: OptionalId = None, as_json: JsonFlag = False) -> None:
    """List the lessons, or show one in full."""
    book = _open()
    found = views(book, [book.get(name)] if name else None)
    if as_json:
        print_json(found)
    elif name:
        terminal.print_lesson(console(), found[0])
    elif found:
        terminal.print_table(console(), found)
    else:
        say("No lessons yet. `uxhooks lesson add` captures one, and `lesson review` finds some.")


@app.command()
def review(
    name: OptionalId = None,
    result: Annotated[str | None, typer.Option(help="Record the result after reuse.")] = None,
    changelog: Changelog = None,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Propose lessons from the ledger, and go through the pending ones."""
    book = _open(scope, no_log)
    if result or changelog:
        if not name:
            raise UsageError("no lesson is named", "Give its id: `lesson review ID --result ...`.")
        fields = {"result": result, "changelog": changelog}
        _report(book, book.record(UPDATE, book.get(name).id, fields), as_json)
        return
    found = lessons.review(book)
    if name:
        wanted = book.get(name).id
        found = lessons.Review(*([each for each in part if each["id"] == wanted] for part in found))
    if as_json:
        print_json(found._asdict())
    elif found.pending and is_interactive() and book.ledger.enabled:
        terminal.review_each(book, [book.get(each["id"]) for each in found.pending])
    else:
        _print_review(found)


@app.command()
def merge(
    kept: Annotated[str, typer.Argument(metavar="KEEP", help="The lesson that remains.")],
    others: Annotated[list[str], typer.Argument(metavar="OTHER...", help="Those it takes in.")],
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Join lessons that say the same. All their evidence is kept."""
    book = _open(scope, no_log)
    _report(book, capture.merge(book, book.get(kept), list(map(book.get, others))), as_json)


@app.command()
def promote(
    name: LessonId,
    to: Annotated[str, typer.Option(help="A file such as AGENTS.md, `severity` or `rule`.")],
    reason: Reason,
    rule: Annotated[
        str | None, typer.Option(help="The rule to change, or the new one's id.")
    ] = None,
    severity: Annotated[str | None, typer.Option(help="off, low, medium, high, critical.")] = None,
    match: Annotated[
        list[str] | None, typer.Option(help="What a new rule finds: KEY=VALUE, or JSON.")
    ] = None,
    paths: Annotated[
        list[str] | None,
        typer.Option(metavar="GLOB", help="Limit a new rule to these files; !GLOB spares some."),
    ] = None,
    changelog: Changelog = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Answer yes to the checks.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Allow low confidence.")] = False,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Write a lesson into a document, a severity or a lint rule."""
    book = _open(scope, no_log)
    capture.required_reason(reason)
    where = promotion.Destination(to, rule, severity and severity.lower(), match or (), paths or ())
    plan = promotion.plan(book.project, book.get(name), where, force)
    if plan.is_done:
        say(f"{plan.edit.name} has it already.")
    elif yes:
        print_diff(console(stderr=as_json), plan.edit.diff())
    elif not is_interactive():
        print_diff(console(stderr=as_json), plan.edit.diff())
        say("\n".join(f"  {check}" for check in promotion.CHECKS))
        raise UsageError("a person must answer these checks", "Use a terminal, or add --yes.")
    elif not terminal.passes_checks(plan):
        raise typer.Exit(EXIT_REFUSED)
    _report(book, promotion.promote(book, plan, reason, changelog), as_json)


@app.command()
def reject(
    name: LessonId,
    reason: Reason,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Turn a lesson down. It stays on record, and is not proposed again."""
    book = _open(scope, no_log)
    _report(book, capture.reject(book, book.get(name), reason), as_json)


@app.command()
def revisit(
    name: LessonId,
    reason: Annotated[str | None, typer.Option(help="Why.")] = None,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Undo a promotion or a rejection, and open the lesson again."""
    book = _open(scope, no_log)
    lesson = book.get(name)
    for edit in promotion.revisit(book, lesson, reason):
        print_diff(console(stderr=as_json), edit.diff())
    _report(book, lesson, as_json)


@app.command()
def export(
    as_json: JsonFlag = False, no_log: NoLogFlag = False, scope: ScopeOption = Scope.BOTH
) -> None:
    """Write .ux/LEARNINGS.md, keeping whatever was typed into it."""
    book = _open(scope, no_log)
    imported = learnings.export(book)
    total = len(list(book))
    if typed := len(imported.added) + len(imported.updated):
        say(f"Took in what the file had and the ledger lacked, for {typed} of them.")
    if as_json:
        print_json({"path": learnings.LEARNINGS, "lessons": total})
    else:
        print(f"Wrote {count(total, 'lesson')} to {learnings.LEARNINGS}")


@app.command("import")
def import_lessons(
    path: Annotated[str | None, typer.Argument(help="By default, .ux/LEARNINGS.md.")] = None,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Read lessons from a LEARNINGS.md."""
    book = _open(scope, no_log)
    source = path or resolve_inside(book.project.root, learnings.LEARNINGS)
    outcome = learnings.import_file(book, source)._asdict()
    _warn_if_unsaved(book.ledger.enabled)
    if as_json:
        print_json(outcome)
        return
    print(", ".join(f"{len(items)} {state}" for state, items in outcome.items()))
    for heading in outcome["skipped"]:
        say(f"Skipped as a template or example: {heading}")
    if not any(outcome.values()):
        say("Found no entry. Each starts with a heading like `## 2026-03-14 — Title`.")


def _open(scope: Scope = Scope.BOTH, no_log: bool = False) -> LessonBook:
    return LessonBook(open_ledger(find_project(), scope, no_log))


def _report(book: LessonBook, lesson: Lesson, as_json: bool) -> None:
    _print_state(views(book, [lesson])[0], book.ledger.enabled, as_json)


def _print_state(lesson: Fields, is_saved: bool, as_json: bool) -> None:
    _warn_if_unsaved(is_saved)
    if as_json:
        print_json(lesson)
    else:
        print(f"{lesson['id']}  {lesson['title']} ({terminal.summary(lesson)})")


def _warn_if_unsaved(is_saved: bool) -> None:
    if not is_saved:
        warn("logging is off, so the ledger has no record of this")


def _print_review(found: lessons.Review) -> None:
    out = console()
    for lesson in found.pending:
        terminal.print_lesson(out, lesson)
        out.print()
    if found.promoted:
        terminal.print_table(out, found.promoted)
    if found.pending:
        say("Decide with `uxhooks lesson promote`, `reject` or `merge`, or review at a terminal.")
    else:
        say("Nothing is pending, and nothing new recurs in the ledger.")
