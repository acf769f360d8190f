"""The options of a lint run, and their parser for the command line and the hook.

Importing typer or argparse takes longer than a cached run, so plain arguments are parsed here.
"""

from __future__ import annotations

import os

from uxhooks.base.errors import UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

HOOK_FLAGS = ("--threshold", "--min-score", "--scope", "--no-log")
_FIX_SWITCHES = ("--fix", "--unsafe-fixes", "--diff")
_CLI_SWITCHES = ("--staged", "--json", "--statistics", *_FIX_SWITCHES, "--no-cache")
CLI_FLAGS = (*HOOK_FLAGS, "--since", "--format", *_CLI_SWITCHES)
_SWITCHES = ("--no-log", *_CLI_SWITCHES)
_CHOICES = {
    "scope": ("both", "project", "user"),  # the first is the default
    "format": ("text", "json", "sarif", "github", "gitlab"),
}


class LintOptions:
    """A threshold or minimum score of None means the config's."""

    def __init__(
        self,
        threshold: str | None = None,
        min_score: int | None = None,
        *,
        staged: bool = False,
        since: str | None = None,
        fix: bool = False,
        unsafe_fixes: bool = False,
        diff: bool = False,
        use_cache: bool = True,
        output_format: str = "text",
        statistics: bool = False,
        scope: str = "both",
        log: bool = True,
    ) -> None:
        if staged and since is not None:
            raise UsageError("--staged and --since cannot be combined", "Choose one.")
        if statistics and output_format not in ("text", "json"):
            raise UsageError(f"--statistics has no {output_format} form", "Use text or json.")
        if unsafe_fixes and not (fix or diff):
            raise UsageError(
                "--unsafe-fixes does nothing alone",
                "Add --diff to see them, or --fix to make them.",
            )
        if diff and (statistics or output_format not in ("text", "json")):
            other = "--statistics" if statistics else f"--format {output_format}"
            raise UsageError(f"--diff and {other} cannot be combined", "Choose one.")
        self.threshold = threshold
        self.min_score = min_score
        self.staged = staged
        self.since = since
        self.fix = fix and not diff
        self.unsafe_fixes = unsafe_fixes
        self.diff = diff
        self.use_cache = use_cache
        self.output_format = output_format
        self.statistics = statistics
        self.scope = scope
        self.log = log


DEFAULTS = LintOptions()


def parse_args(args: Iterable[str], flags: Sequence[str]) -> tuple[LintOptions, list[str]]:
    """The options and the paths in a command line that accepts those flags."""
    given, paths = {}, []
    pending = iter(args)
    for arg in pending:
        name, equals, value = arg.partition("=")
        takes_value = name in flags and name not in _SWITCHES
        if arg in flags and arg in _SWITCHES:
            given[arg] = ""
        elif takes_value and (value := value if equals else next(pending, "")):
            given[name] = value
        elif arg.startswith("--") and not os.path.lexists(arg):
            known = [flag if flag in _SWITCHES else f"{flag} VALUE" for flag in flags]
            raise UsageError(f"cannot read the option {arg}", f"Use {_one_of(known)}.")
        else:
            paths.append(arg)
    output_format = _choice(given, "format")
    options = LintOptions(
        given.get("--threshold"),
        _score(given["--min-score"]) if "--min-score" in given else None,
        staged="--staged" in given,
        since=given.get("--since"),
        fix="--fix" in given,
        unsafe_fixes="--unsafe-fixes" in given,
        diff="--diff" in given,
        use_cache="--no-cache" not in given,
        output_format="json" if "--json" in given else output_format,
        statistics="--statistics" in given,
        scope=_choice(given, "scope"),
        log="--no-log" not in given,
    )
    return options, paths


def _score(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) <= 100):
        raise UsageError(f"--min-score '{text}' is not a score", "Use a number from 0 to 100.")
    return int(text)


def _choice(given: dict[str, str], name: str) -> str:
    choices = _CHOICES[name]
    value = given.get(f"--{name}", choices[0])
    if value not in choices:
        raise UsageError(f"unknown {name} '{value}'", f"Use {_one_of(choices)}.")
    return value


def _one_of(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} or {words[-1]}"
