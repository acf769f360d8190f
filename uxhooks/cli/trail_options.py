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
EvidenceOption = Annotated[
    str | None, typer.Option(help="A pointer: a SHA, file:line, path or pull request.")
]
PhaseOption = Annotated[str | None, typer.Option(help="The part of the work.")]
ResultOption = Annotated[str | None, typer.Option(help="How it turned out, or `open`.")]
WhyOption = Annotated[str | None, typer.Option(help="The reason.")]
