"""The headings of an entry in LEARNINGS.md, and the other names that people give them."""

import re

EMPTY = "—"

ALWAYS = {
    "observed_in": "Observed in",
    "evidence": "Evidence",
    "lesson": "Lesson",
    "scope": "Scope",
    "destination": "Candidate destination",
    "confidence": "Confidence",
    "count": "Repetition count",
    "action": "Action",
    "promotion_reason": "Promotion reason",
    "result": "Result after reuse",
    "changelog": "Related changelog entry",
}
WHEN_SET = {
    "promoted_to": "Promoted to",
    "promoted_at": "Promoted at",
    "rejection_reason": "Rejection reason",
    "revisit_reason": "Revisit reason",
    "triggers": "Triggers",
    "merged_titles": "Merged lessons",
    "notes": "Notes",
}
_OTHER_NAMES = {
    "date": "date",
    "observed_in": "observed, where, where observed, where it was observed, observed at, context",
    "evidence": "proof",
    "lesson": "the lesson, lesson learned, lesson learnt, learning",
    "destination": "destination",
    "count": "count, repetition, repetitions, repeats, times seen",
    "action": "status, action taken",
    "promotion_reason": "reason, reason for promotion",
    "result": "result, outcome",
    "changelog": "changelog, changelog entry, related changelog",
    "notes": "note",
}
_FIELD_BY_NAME = {heading.lower(): name for name, heading in (ALWAYS | WHEN_SET).items()} | {
    other: name for name, others in _OTHER_NAMES.items() for other in others.split(", ")
}


def field_named(heading: str) -> str | None:
    return _FIELD_BY_NAME.get(" ".join(re.findall(r"[^\W\d_]+", heading.lower())))
