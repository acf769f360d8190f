"""A lesson, and how one event changes it."""

import os
import re
import time
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from typing import Any

from uxhooks.base.escape import for_terminal
from uxhooks.base.times import DAY_SECONDS

# The fields that one event sets, as schemas/lesson-event.schema.json describes them.
Fields = dict[str, Any]

SCOPES = (
    "global agent",
    "model-specific",
    "project-specific",
    "skill-specific",
    "prompt-specific",
    "template",
    "automation",
    "project documentation",
    "unknown",
)
CONFIDENCES = ("low", "medium", "high")
ACTIONS = PENDING, PROMOTED, REJECTED, REVISIT = ("pending", "promoted", "rejected", "revisit")

LINE_FIELDS = ("title", "scope", "destination", "confidence", "action")
TEXT_FIELDS = (
    *("lesson", "observed_in", "result", "changelog"),
    *("promotion_reason", "rejection_reason", "revisit_reason"),
)
LIST_FIELDS = ("evidence", "triggers", "merged_titles", "promoted_to", "notes")

# The heading of each field. An export leaves out the optional ones when they are empty.
REQUIRED_HEADINGS = {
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
_OPTIONAL_HEADINGS = {
    "promoted_to": "Promoted to",
    "promoted_at": "Promoted at",
    "rejection_reason": "Rejection reason",
    "revisit_reason": "Revisit reason",
    "triggers": "Triggers",
    "merged_titles": "Merged lessons",
    "notes": "Notes",
}
HEADINGS = REQUIRED_HEADINGS | _OPTIONAL_HEADINGS
RECENT_DAYS = 90


@dataclass
class Lesson:
    id: str
    date: str
    title: str = ""
    lesson: str = ""
    observed_in: str = ""
    evidence: list[str] = field(default_factory=list)
    scope: str = "project-specific"
    destination: str = "AGENTS.md"
    confidence: str = "low"
    count: int = 0
    action: str = PENDING
    promotion_reason: str = ""
    rejection_reason: str = ""
    revisit_reason: str = ""
    result: str = ""
    changelog: str = ""
    promoted_to: list[str] = field(default_factory=list)
    promoted_at: float | None = None
    triggers: list[str] = field(default_factory=list)
    merged_titles: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    last_seen: float = 0
    # Every value that a field has had, so that an old export cannot roll the lesson back.
    past_values: set[tuple[str, object]] = field(default_factory=set, repr=False)

    def __post_init__(self) -> None:
        self.past_values |= {(name, getattr(self, name)) for name in LINE_FIELDS}

    @property
    def is_open(self) -> bool:
        return self.action in (PENDING, REVISIT)

    @property
    def is_stale(self) -> bool:
        return self.is_open and time.time() - self.last_seen > RECENT_DAYS * DAY_SECONDS

    def update(self, fields: Fields, repeats: int = 0) -> None:
        """Lists only grow and a stated count is a floor, so events from two clones add up."""
        if fields.get("action") == PROMOTED and self.action != PROMOTED:
            self.promoted_to, self.promoted_at = [], fields.get("promoted_at")
        count = max(self.count + repeats, int(fields.get("count", 1)))
        if count > self.count:
            self.count = count
            self._raise_confidence(suggested_confidence(count))
        self.date = min(self.date, fields.get("date", self.date))
        self.last_seen = max(self.last_seen, fields.get("last_seen", 0))
        for name in fields.keys() & {*LINE_FIELDS, *TEXT_FIELDS}:
            value = one_line(fields[name]) if name in LINE_FIELDS else tidy(fields[name])
            setattr(self, name, value)
            self.past_values.add((name, value))
        for name in fields.keys() & LIST_FIELDS:
            items = list(filter(None, map(tidy, fields[name])))
            setattr(self, name, list(dict.fromkeys([*getattr(self, name), *items])))
            self.past_values.update((name, item) for item in items)

    def absorb(self, other: "Lesson") -> None:
        fields = {name: getattr(other, name) for name in (*LIST_FIELDS, "date", "last_seen")}
        fields["merged_titles"] = [other.title, *other.merged_titles]
        kept = [other.lesson, other.observed_in and f"Observed in: {other.observed_in}"]
        fields["notes"] = [*other.notes, *(f"From “{other.title}”: {t}" for t in kept if t)]
        self.update(fields, repeats=other.count)
        self._raise_confidence(other.confidence)

    def _raise_confidence(self, level: str) -> None:
        self.confidence = max(self.confidence, level, key=CONFIDENCES.index)
        self.past_values.add(("confidence", self.confidence))


def suggested_confidence(count: int) -> str:
    return CONFIDENCES[min(count, len(CONFIDENCES)) - 1]


def id_for(title: str) -> str:
    """Made from the title, so that two clones which learn the same lesson give it one id."""
    return sha256(comparison_key(title).encode()).hexdigest()[:8]


@lru_cache(maxsize=16384)
def comparison_key(text: str) -> str:
    """Equal for texts that differ only in case, spacing or final punctuation."""
    return one_line(unicodedata.normalize("NFKC", text)).casefold().replace("’", "'").rstrip(".! ")


def tidy(text: str) -> str:
    """Trim each line and escape control characters."""
    lines = text.expandtabs(4).splitlines()
    return "\n".join(for_terminal(line).rstrip() for line in lines).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def without_local_paths(text: str, root: str) -> str:
    """Rows are shared, so they must not say where the project or the home folder is."""
    for folder, replacement in ((root, ""), (os.path.expanduser("~"), "~" + os.sep)):
        if os.path.dirname(folder) != folder:
            prefix = re.escape(os.path.join(folder, ""))
            text = re.sub(rf"(?<![\w./-]){prefix}", replacement.replace("\\", "/"), text)
    return text


def scope_named(text: str) -> str | None:
    """The scope that a phrase such as "Project specific" or "global" begins with."""
    words = " ".join(re.findall(r"[a-z]+", text.lower()))
    if words.startswith(("project doc", "doc")):
        return "project documentation"
    first = words.partition(" ")[0]
    return next((scope for scope in SCOPES if re.split("[ -]", scope)[0] == first), None)
