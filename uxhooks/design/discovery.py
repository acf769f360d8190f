"""The questions that make a complete brief, and the answers kept in .ux/last-discovery.json."""

from collections.abc import Mapping
from typing import NamedTuple

from uxhooks.base.errors import UsageError
from uxhooks.catalog import vocabulary
from uxhooks.design.brief import Answers, Brief, answers_in, brief_from, brief_to_json, read_answers
from uxhooks.design.brief_parser import parse_brief
from uxhooks.project import Project

_STEP = "discovery"
# For these fields, an empty list is a valid answer.
_MAY_BE_NONE = ("must_have", "forbidden", "reference_brands")
_FIELD_ANSWERED = {"script": "region", "accent": "must_have"}


class Question(NamedTuple):
    field: str
    text: str
    choices: tuple[str, ...] = ()

    @property
    def may_be_none(self) -> bool:
        return self.field in _MAY_BE_NONE


def flag_for(field: str) -> str:
    return "--brand" if field == "reference_brands" else f"--{field.replace('_', '-')}"


def questions() -> list[Question]:
    ui_types, tones = tuple(vocabulary.choices("ui_types")), tuple(vocabulary.choices("tones"))
    audiences = ("general public", "families", "children", "older adults", "developers", "analysts")
    goals = ("sign up", "purchase", "booking", "leads", "donate", "subscribe", "learn", "apply")
    musts = ("dark mode", "RTL", "high contrast", "reduced motion", "serif", "photography")
    bans = ("gradients", "glassmorphism", "purple", "neon", "emoji", "heavy animation", "Inter")
    regions = ("global", "Europe", "United States", "Middle East", "India", "Japan", "China")
    metrics = ("conversion rate", "task completion", "retention", "time to first value")
    stacks = ("html", "react", "nextjs", "vue", "svelte", "astro", "tailwind", "laravel", "django")
    return [
        Question("project_type", "What are you building?", ui_types),
        Question("industry", "Which industry is it for? Use everyday words."),
        Question("audience", "Who will use it?", audiences),
        Question("primary_goal", "What should they do there?", goals),
        Question("tone", "How should it feel?", tones),
        Question("must_have", "What must it have?", musts),
        Question("forbidden", "What must it never have?", bans),
        Question("reference_brands", "Whose design do you admire?"),
        Question("stack", "What is it built with?", stacks),
        Question("region", "Where are its users?", regions),
        Question("success_metric", "How will you know it works?", metrics),
    ]


def open_questions(answers: Mapping[str, object]) -> list[Question]:
    values = with_sentence_filled_in(answers)
    return [
        question
        for question in questions()
        if not (values[question.field] or (question.may_be_none and question.field in answers))
    ]


def answers_in_sentence(sentence: object) -> dict[str, list[str]]:
    """The fields that a sentence answers, each with the values that it gives."""
    answered: dict[str, list[str]] = {}
    for each in parse_brief(brief_from({"sentence": sentence})).understood:
        if each["field"] == "topic":
            continue
        field = _FIELD_ANSWERED.get(each["field"], each["field"])
        # A region's value is its script, and an audience's its tone, so the words say more.
        value = each["text"] if field in ("region", "audience") else each["value"]
        answered[field] = list(dict.fromkeys([*answered.get(field, ()), value]))
    return answered


def with_sentence_filled_in(answers: Mapping[str, object]) -> dict[str, str | list[str]]:
    """The answers, with the sentence's in the fields that have none."""
    given = {name: value for name, value in brief_to_json(brief_from(answers)).items() if value}
    return brief_to_json(brief_from(answers_in_sentence(answers.get("sentence")) | given))


def saved_answers(project: Project) -> Answers:
    return answers_in(project.read_last(_STEP) or {}, project.last_path(_STEP))


def save_answers(project: Project, answers: Mapping[str, object]) -> Answers:
    """Keep what is answered so far, so that an interrupted discovery can resume."""
    values = brief_to_json(brief_from(answers))
    kept: Answers = {
        name: value
        for name, value in values.items()
        if value or (name in _MAY_BE_NONE and name in answers)
    }
    project.write_last(_STEP, kept)
    return kept


def require_complete(answers: Mapping[str, object]) -> Brief:
    if missing := open_questions(answers):
        raise UsageError(
            f"the discovery is incomplete; missing: {', '.join(each.field for each in missing)}",
            "Finish it with `uxhooks discover` at a terminal, or give that command "
            f"{', '.join(flag_for(each.field) for each in missing)}"
            + (" (a list may be `none`)." if any(each.may_be_none for each in missing) else "."),
        )
    return brief_from(answers)


def resolve_brief(
    project: Project, given: Answers, brief_file: str | None = None, may_be_empty: bool = False
) -> Brief:
    """The brief from `brief_file` and `given`, which overrides it, or else the last discovery.

    A colour alone adds to the discovery. Pass `may_be_empty` when a brand is enough.
    """
    if "sentence" in given and not brief_from(given).sentence:
        given = {name: value for name, value in given.items() if name != "sentence"}
    if brief_file is not None:
        given = read_answers(brief_file) | given
    if given.keys() - {"primary"}:
        return brief_from(given)
    answers = saved_answers(project)
    if not answers and (may_be_empty or given):
        return brief_from(given)
    if not answers:
        raise UsageError(
            "there is no brief yet",
            'Describe the project, as in `uxhooks recommend "a calm site for a dentist"`, or run '
            "`uxhooks discover`.",
        )
    return require_complete(answers | given)
