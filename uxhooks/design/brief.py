"""A brief: what the user asked for, in the user's words, from arguments or from a file."""

import json
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from hashlib import sha256

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import printable
from uxhooks.base.files import read_json, read_text
from uxhooks.base.validation import did_you_mean

Answers = dict[str, object]  # a brief's fields by name, not yet validated

LIST_FIELDS = ("audience", "tone", "must_have", "forbidden", "reference_brands")
MAX_SENTENCE_LENGTH = 2000
_OMITTED_WHEN_EMPTY = ("sentence", "primary")
_FIELD_ALIASES = {
    "ui_type": "project_type",
    "goal": "primary_goal",
    "tones": "tone",
    "must_haves": "must_have",
    "brand": "reference_brands",
    "brands": "reference_brands",
    "reference_brand": "reference_brands",
}
_EMPTY_ANSWERS = frozenset(("", "-", "n/a", "na", "no", "none", "nothing"))
_SEPARATOR = re.compile(r"[,;\r\n،、](?![\d\s.,%]{1,30}\))")  # but not inside rgb(1, 2, 3)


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
    sentence: str = ""  # any of the above in free words
    primary: str = ""  # a brand colour, in any CSS notation

    def __post_init__(self) -> None:
        for name in FIELDS:
            texts = _texts(name, getattr(self, name))
            normalized = (
                _terms(texts) if name in LIST_FIELDS else " ".join(", ".join(texts).split())
            )
            object.__setattr__(self, name, normalized)
        if len(self.sentence) > MAX_SENTENCE_LENGTH:
            raise UsageError(
                f"the sentence is longer than {MAX_SENTENCE_LENGTH} characters",
                "Keep what it is, who it is for, and how it should look.",
            )


FIELDS = tuple(field.name for field in fields(Brief))


def brief_to_json(brief: Brief) -> dict[str, str | list[str]]:
    return {
        name: list(value) if name in LIST_FIELDS else value
        for name, value in asdict(brief).items()
        if value or name not in _OMITTED_WHEN_EMPTY
    }


def digest(value: object) -> str:
    """A short hash, so that the ledger can identify a brief without storing its text."""
    return sha256(json.dumps(value, sort_keys=True).casefold().encode()).hexdigest()[:16]


def brief_from(answers: Mapping[str, object]) -> Brief:
    return Brief(**answers)  # type: ignore[arg-type]  # Brief checks each value itself


def answers_in(data: object, source: str) -> Answers:
    """The answers in parsed data, under their field names: "Must-haves" becomes "must_have"."""
    if not isinstance(data, Mapping):
        raise UsageError(f"{source} is not a brief", "Write fields such as `industry: bakery`.")
    answers: Answers = {}
    for key, value in data.items():
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", str(key).strip())
        name = re.sub(r"[\s-]+", "_", spaced).lower()
        name = _FIELD_ALIASES.get(name, name)
        if name not in FIELDS:
            raise UsageError(f"{source}: unknown field '{key}'", did_you_mean(name, FIELDS))
        if name in answers:
            raise UsageError(f"{source} gives {name} twice", "Keep one of them.")
        answers[name] = value
    return answers


def read_answers(path: str) -> Answers:
    """Read a brief from a JSON, TOML or YAML file."""
    if path.lower().endswith(".json"):
        data = read_json(path)
    else:
        parse = _parse_toml if path.lower().endswith(".toml") else _parse_yaml
        data = parse(printable(read_text(path)), path)  # YAML rejects lone surrogates
    if not data:
        raise UsageError(f"{path} is empty", "Write fields such as industry and tone in it.")
    return answers_in(data, path)


def _parse_toml(text: str, path: str) -> object:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is not valid TOML: {error}", "Correct that line.") from error


def _parse_yaml(text: str, path: str) -> object:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        return YAML(typ="safe", pure=True).load(text)
    except (YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}:{mark.line + 1}" if mark else path
        problem = getattr(error, "problem", None) or error
        remedy = "Write one `field: value` a line, indented with spaces."
        raise UsageError(f"{place} is not valid YAML: {problem}", remedy) from error


def _texts(name: str, value: object) -> list[str]:
    items = value if isinstance(value, list | tuple) else [value]
    if any(
        isinstance(item, bool) or not isinstance(item, str | int | float | None) for item in items
    ):
        raise UsageError(f"the brief's {name} is not text", "Write text, or a list of texts.")
    return [str(item) for item in items if item is not None]


def _terms(texts: list[str]) -> tuple[str, ...]:
    terms = (" ".join(term.split()) for text in texts for term in _SEPARATOR.split(text))
    return tuple(dict.fromkeys(term for term in terms if term.casefold() not in _EMPTY_ANSWERS))
