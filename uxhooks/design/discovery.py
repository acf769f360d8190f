"""The questions that make a complete brief, and the answers kept in .ux/last-discovery.json."""

from collections.abc import Mapping
from typing import NamedTuple

from uxhooks.base.errors import UsageError
from uxhooks.catalog import vocabulary
from uxhooks.design.brief import Answers, Brief, answers_in, brief_from, brief_to_json, read_answers
from uxhooks.project import Project

_STEP = "discovery"
# For these fields, an empty list is a valid answer.
_MAY_BE_NONE = ("must_have", "forbidden", "reference_brands")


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
    values = brief_to_json(brief_from(answers))
    return [
        question
        for question in questions()
        if not (values[question.field] or (question.may_be_none and question.field in answers))
    ]


def saved_answers(project: Project) -> Answers:
    return answers_in(project.read_last(_STEP) or {}, project.last_path(_STEP))


def save_answers(project: Project, answers: Mapping[str, object]) -> Answers:
    """Keep what is answered so far, so that an interrupted discovery can resume."""
    unanswered = {question.field for question in open_questions(answers)}
    values = brief_to_json(brief_from(answers))
    kept: Answers = {name: value for name, value in values.items() if name not in unanswered}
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

    Pass `may_be_empty` when a brand or a colour is enough to start from.
    """
    if brief_file is not None:
        given = read_answers(brief_file) | given
    if given:
        return brief_from(given)
    answers = saved_answers(project)
    if not answers and may_be_empty:
        return Brief()
    if not answers:
        raise UsageError(
            "there is no brief yet",
            "Run `uxhooks discover`, or describe the project with flags such as --industry.",
        )
    return require_complete(answers)
