"""Options that the trail's commands share."""

from typing import Annotated

import typer

BaseOption = Annotated[
    str | None,
    typer.Option(metavar="REV", help="Start after this revision, not the default branch."),
]
ConfidenceOption = Annotated[
    str | None, typer.Option(metavar="LEVEL", help="high, medium, low or unknown.")
]
ConstraintOption = Annotated[
    list[str] | None,
    typer.Option("--constraint", help="What later changes must respect. Repeatable."),
]
EvidenceOption = Annotated[
    str | None, typer.Option(help="A pointer: a SHA, file:line, path or pull request.")
]
PhaseOption = Annotated[str | None, typer.Option(help="The part of the work.")]
ResultOption = Annotated[str | None, typer.Option(help="How it turned out, or `open`.")]
RuledOutOption = Annotated[
    list[str] | None,
    typer.Option(metavar='"X because Y"', help="An alternative that was not taken. Repeatable."),
]
WhyOption = Annotated[str | None, typer.Option(help="The reason.")]
