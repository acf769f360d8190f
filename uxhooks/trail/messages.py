"""Parses commit messages, "X because Y" statements, confidences and evidence locations."""

from __future__ import annotations

import re

from uxhooks.base.errors import UsageError
from uxhooks.decisions.rows import CONFIDENCE_LEVELS, Row, as_row
from uxhooks.trail.commits import AUTOSQUASH_PREFIXES, stub_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from uxhooks.trail.commits import Commit

UNSTATED = as_row(dict.fromkeys(("phase", "why", "evidence", "result")) | {"confidence": "unknown"})

_TRAILER = r"(?i)([a-z][\w-]*|ruled out|breaking change)\s?:(?:\s+(.*)|$)"
# What Git and hosting sites add to a message, and links to issues.
_BOILERPLATE = (
    r"(?i)\(cherry picked from|# conflicts:|#\t|-{3,}$"
    r"|(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|refs?|see|part of)(?:,? [\w./-]*[#!]\d+)+\.?$"
)
# The trailers that are no part of the reason. "Problem:" and "Note:" are.
_METADATA_KEY = (
    r"(?i)\w+-[\w-]+|why|confidence|rejected|ruled out|constraints?|close[sd]?|fix(?:e[sd])?"
    r"|resolve[sd]?|refs?|references?|related|see|cc|bug|issues?|ticket|jira|link|pr|changelog"
)
_SHA = r"([0-9a-f]{7,64})\b"


def one_line(text: str) -> str:
    return " ".join(text.split())


def split_because(statement: str) -> tuple[str, str | None]:
    """Split "X because Y" at the first "because". Without both halves there is no why."""
    statement = one_line(statement)
    found = re.search(r"(?i)(?<![^\s(,;—–])because\b(?![-'’/.]\w)", statement)
    if not found:
        return statement, None
    decision, why = statement[: found.start()].rstrip(), statement[found.end() :]
    if decision.endswith("("):
        why = why.removesuffix(")")
    decision, why = decision.rstrip(" ,;(-—–"), why.strip(" ,:")
    if not decision or not any(character.isalnum() for character in why):
        return statement, None
    return decision, why


def split_location(text: str) -> tuple[str, range]:
    """`path`, `path:12`, `path:12:4`, `path:12-20` or `path#L12`, as the path and its lines."""
    found = re.fullmatch(r"(.+?)(?::|#L)(\d{1,9})(?::\d+|-L?(\d{1,9}))?", text)
    if not found:
        return text, range(0)
    first, last = sorted((int(found[2]), int(found[3] or found[2])))
    return found[1], range(first, last + 1)


def parse_confidence(typed: str) -> str:
    if (level := typed.strip().lower()) in CONFIDENCE_LEVELS:
        return level
    from uxhooks.base.validation import did_you_mean

    remedy = did_you_mean(typed, CONFIDENCE_LEVELS)
    raise UsageError(f"'{typed}' is not a confidence (high, medium, low or unknown)", remedy)


def stated_in(commit: Commit) -> Row:
    """The trail columns that the author put in the message. Nothing is guessed."""
    # A revert or a fixup quotes another commit's subject: that reason is not its own.
    quoting = commit.subject.startswith(('Revert "', 'Reapply "', *AUTOSQUASH_PREFIXES))
    decision, because = (commit.subject, None) if quoting else split_because(commit.subject)
    whys = trailers(commit.body, "why")
    levels = {
        re.split(r" ?[.,;(]| [-–—] ", v.lower())[0] for v in trailers(commit.body, "confidence")
    }
    scope = re.match(r"[A-Za-z]+\(([^()]+)\)!?:", commit.subject)
    columns: Row = {
        "decision": commit.subject if whys else decision,
        "why": "; ".join(whys) or because,
        "confidence": levels.pop() if len(levels) == 1 and levels < {*CONFIDENCE_LEVELS} else None,
        "phase": scope[1].strip() if scope else None,
    }
    columns["ruled_out"] = trailers(commit.body, "ruled-out", "ruled out", "rejected")
    columns["constraints"] = trailers(commit.body, "constraint", "constraints")
    return as_row({column: value for column, value in columns.items() if value})


def message_row(commit: Commit) -> Row:
    """The commit's id and text columns, as they are before anyone adds to its message."""
    row: Row = {"id": stub_id(commit.sha), "actor": commit.author, "decision": commit.subject}
    return row | UNSTATED | {"evidence": commit.sha} | stated_in(commit)


def trailers(body: str, *names: str) -> list[str]:
    """Values of `Name:` lines, unwrapped. A squash leaves them anywhere in the body."""
    values: list[str] = []
    continuing = False
    for line in body.splitlines():
        if trailer := re.match(_TRAILER, line):
            continuing = trailer[1].lower() in names
            if continuing:
                values.append(trailer[2] or "")
        elif not line.strip() or re.match(_BOILERPLATE, line):
            continuing = False
        elif continuing:
            values[-1] += " " + line
    return list(dict.fromkeys(one_line(value) for value in values if value.strip()))


def prose(body: str) -> str:
    """The body on one line without its closing trailers: what `enrich` offers as the why."""
    lines = [line for line in body.splitlines() if not re.match(_BOILERPLATE, line)]
    end = len(lines)
    for position in reversed(range(end)):
        line = lines[position]
        trailer = re.match(_TRAILER, line)
        is_metadata = trailer and re.fullmatch(_METADATA_KEY, trailer[1])
        if is_metadata or (not line and end == position + 1):
            end = position
        elif not line[:1].isspace():  # An indented line may continue a trailer.
            break
    reverts = r"This reverts commit \w+(?:, reversing changes made to \w+)?\."
    return one_line(re.sub(reverts, "", " ".join(lines[:end])))


def reverted_shas(commit: Commit) -> list[str]:
    """The commits, perhaps abbreviated, that this one says it reverts."""
    if "This reverts commit" not in commit.body:
        return []
    return re.findall(rf"(?m)^This reverts commit {_SHA}", commit.body)


def is_merge_undone(target: Commit, revert: Commit) -> bool:
    """Whether a revert takes back what `target` merged. With `-m 2` it keeps that side."""
    return len(target.parents) > 1 and not any(side in revert.body for side in target.parents[1:])


def source_shas(commit: Commit) -> list[str]:
    """The commits named by `cherry-pick -x` or by the default message of `merge --squash`."""
    sources = re.findall(rf"(?m)^\(cherry picked from commit {_SHA}", commit.body)
    if "Squashed commit of the following:" in f"{commit.subject}\n{commit.body}":
        sources += re.findall(rf"(?m)^commit {_SHA}", commit.body)
    return sources
