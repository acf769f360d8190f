"""The sentence and flags of a brief, shared by the design commands."""

from collections.abc import Callable, Collection
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer

from uxhooks.design.brief import FIELDS, LIST_FIELDS
from uxhooks.design.discovery import flag_for

Command = Callable[..., None]

_HELP = {
    "project_type": "landing, dashboard, shop, docs and so on.",
    "industry": "In everyday words, such as bakery.",
    "audience": "Who will use it.",
    "primary_goal": "What users should do there.",
    "tone": "Such as calm or playful.",
    "must_have": "Such as dark mode or RTL.",
    "forbidden": "Such as Inter or gradients.",
    "reference_brands": "A brand to learn from.",
    "stack": "Such as nextjs, tailwind.",
    "region": "Where the users are. It sets the script.",
    "success_metric": "How you will know it works.",
    "primary": "Your brand colour, such as '#0e7c86'. It becomes the primary.",
}


def _option(flag: str, help_text: str, metavar: str = "TEXT") -> Any:
    return typer.Option(flag, help=help_text, metavar=metavar, rich_help_panel="Brief")


BriefFile = Annotated[str | None, _option("--brief-file", "A brief in JSON, TOML or YAML.", "PATH")]
Sentence = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[SENTENCE]",
        help='The brief in your own words, such as "a calm website for a funeral home".',
        show_default=False,
    ),
]


def brief_flags(without: Collection[str] = ()) -> Callable[[Command], Command]:
    """Give a command a flag for each field. Its first parameter gets those that were used."""
    fields = [name for name in FIELDS if name not in without]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**values: Any) -> None:
            given = {name: value for name in fields if (value := values.pop(name)) is not None}
            if words := given.pop("sentence", None):  # several, if it was typed without quotes
                given["sentence"] = " ".join(words)
            command(given, **values)

        _, *own = signature(command).parameters.values()
        parameters = [*map(_parameter, fields), *own]
        # Typer reads a command's flags from these two.
        run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {each.name: each.annotation for each in parameters}
        return run

    return decorate


def _parameter(field: str) -> Parameter:
    if field == "sentence":
        return Parameter(field, Parameter.POSITIONAL_OR_KEYWORD, default=None, annotation=Sentence)
    is_list = field in LIST_FIELDS
    option = _option(
        flag_for(field),
        _HELP[field] + " Repeatable." * is_list,
        "COLOR" if field == "primary" else "TEXT",
    )
    annotation = Annotated[list[str] | None, option] if is_list else Annotated[str | None, option]
    return Parameter(field, Parameter.POSITIONAL_OR_KEYWORD, default=None, annotation=annotation)
