"""A brief: what the user asked for, in the user's words."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from hashlib import sha256

from uxhooks.base.errors import UsageError
from uxhooks.base.validation import did_you_mean

LIST_FIELDS = ("audience", "tone", "must_have", "forbidden", "reference_brands")
_OTHER_NAMES = {
    "ui_type": "project_type",
    "goal": "primary_goal",
    "tones": "tone",
    "must_haves": "must_have",
    "brand": "reference_brands",
    "brands": "reference_brands",
    "reference_brand": "reference_brands",
}
_NOTHING = frozenset(("", "-", "n/a", "na", "no", "none", "nothing"))
_SEPARATOR = re.compile(r"[,;\r\n،、]")


@dataclass(frozen=True, kw_only=True)
class Brief:
    """Every field is optional. A list may also be given as one comma-separated string."""

    project_type: str = ""
    industry: str = ""
    audience: Sequence[str] = ()
    primary_goal: str = ""
    tone: Sequence[str] = ()
    must_have: Sequence[str] = ()
    forbidden: Sequence[str] = ()
    reference_brands: Sequence[str] = ()
    stack: str = ""
    region: str = ""
    success_metric: str = ""

    def __post_init__(self) -> None:
        for name in FIELDS:
            texts = _texts(name, getattr(self, name))
            tidy = _terms(texts) if name in LIST_FIELDS else " ".join(", ".join(texts).split())
            object.__setattr__(self, name, tidy)


FIELDS = tuple(field.name for field in fields(Brief))


def brief_to_json(brief: Brief) -> dict[str, str | list[str]]:
    return {
        name: list(value) if name in LIST_FIELDS else value for name, value in asdict(brief).items()
    }


def brief_id(brief: Brief) -> str:
    return digest(brief_to_json(brief))


def digest(value: object) -> str:
    """Sixteen hex digits that stand for a value in the ledger without revealing it."""
    return sha256(json.dumps(value, sort_keys=True).casefold().encode()).hexdigest()[:16]


def brief_from(answers: Mapping[str, object]) -> Brief:
    return Brief(**answers)  # type: ignore[arg-type]  # Brief checks each value itself


def named_fields(data: object, source: str) -> dict[str, object]:
    """A file's answers under their field names. "Must-haves" and "must_have" are one field."""
    if not isinstance(data, Mapping):
        raise UsageError(f"{source} is not a brief", "Write fields such as `industry: bakery`.")
    answers: dict[str, object] = {}
    for key, value in data.items():
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", str(key).strip())
        name = re.sub(r"[\s-]+", "_", spaced).lower()
        name = _OTHER_NAMES.get(name, name)
        if name not in FIELDS:
            raise UsageError(f"{source}: unknown field '{key}'", did_you_mean(name, FIELDS))
        if name in answers:
            raise UsageError(f"{source} gives {name} twice", "Keep one of them.")
        answers[name] = value
    return answers


def _texts(name: str, value: object) -> list[str]:
    items = value if isinstance(value, list | tuple) else [value]
    if any(
        isinstance(item, bool) or not isinstance(item, str | int | float | None) for item in items
    ):
        raise UsageError(f"the brief's {name} is not text", "Write text, or a list of texts.")
    return [str(item) for item in items if item is not None]


def _terms(texts: list[str]) -> tuple[str, ...]:
    terms = (" ".join(term.split()) for text in texts for term in _SEPARATOR.split(text))
    return tuple(dict.fromkeys(term for term in terms if term.casefold() not in _NOTHING))
