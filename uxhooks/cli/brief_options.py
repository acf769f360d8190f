"""The flags that describe a brief, shared by discover, recommend and synthesize."""

from typing import Annotated, Any

import typer

from uxhooks.design.brief import Brief, brief_from
from uxhooks.design.brief_file import read_answers
from uxhooks.design.discovery import Answers, discovered_brief
from uxhooks.project import Project


def _option(flag: str, help_text: str) -> Any:
    return typer.Option(flag, help=help_text, rich_help_panel="Brief", show_default=False)


ProjectType = Annotated[
    str | None, _option("--project-type", "landing, dashboard, shop, docs and so on.")
]
Industry = Annotated[str | None, _option("--industry", "In everyday words, such as bakery.")]
Audience = Annotated[list[str] | None, _option("--audience", "Who will use it. Repeatable.")]
Tone = Annotated[list[str] | None, _option("--tone", "Such as calm or playful. Repeatable.")]
MustHave = Annotated[
    list[str] | None, _option("--must-have", "Such as dark mode or RTL. Repeatable.")
]
Forbidden = Annotated[
    list[str] | None, _option("--forbidden", "Such as Inter or gradients. Repeatable.")
]
Brands = Annotated[list[str] | None, _option("--brand", "A brand to learn from. Repeatable.")]
Stack = Annotated[str | None, _option("--stack", "Such as nextjs, tailwind.")]
Region = Annotated[str | None, _option("--region", "Where the users are. It sets the script.")]
BriefFile = Annotated[str | None, _option("--brief-file", "A brief in JSON, TOML or YAML.")]


def given_answers(brief_file: str | None, **flags: object) -> Answers:
    """The file's fields, overridden by the flags that were given. Keywords are Brief's fields."""
    from_file = read_answers(brief_file) if brief_file is not None else {}
    return from_file | {name: value for name, value in flags.items() if value is not None}


def resolve_brief(project: Project, brief_file: str | None, **flags: object) -> Brief:
    """The brief from the flags and the file, else from the last discovery."""
    answers = given_answers(brief_file, **flags)
    return brief_from(answers) if answers or brief_file else discovered_brief(project)
