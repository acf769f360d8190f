"""Match paths against .gitignore patterns, using pathspec."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from uxhooks.base.cache import cached
from uxhooks.base.home import user_cache_dir


def matches(path: str, patterns: Iterable[str]) -> bool:
    """Whether the last pattern that matches is not negated. A folder's path ends with a slash."""
    rules = reversed(_compile(tuple(patterns)))
    return next((include for regex, include in rules if regex.search(path)), False)


@lru_cache(maxsize=256)
def _compile(patterns: tuple[str, ...]) -> list[tuple[re.Pattern[str], bool]]:
    if not patterns:
        return []
    import warnings

    path = os.path.join(user_cache_dir(), "patterns")
    with warnings.catch_warnings(action="ignore"):  # re warns of the nested set in `[[...slug]]`
        rules = cached(path, repr(patterns), lambda: _translate(patterns), keep=64)
        return [(re.compile(regex), include) for regex, include in rules]


def _translate(patterns: Iterable[str]) -> list[tuple[str, bool]]:
    from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

    rules = []
    for pattern in patterns:
        for spelling in _spellings(pattern):
            with suppress(ValueError, re.error):  # as in Git, an invalid pattern matches nothing
                rule = GitIgnoreSpecPattern(spelling)
                if rule.regex:
                    rules.append((rule.regex.pattern, bool(rule.include)))
    return rules


def _spellings(pattern: str) -> list[str]:
    """The pattern as Git reads it, and as a pasted path: `./src`, `src\\old` or `app/[id]`."""
    sign = "!" if pattern.startswith("!") else ""
    pasted = pattern.removeprefix("!").strip().replace("\\", "/")
    pasted = re.sub(r"(?:(?:^|/)\.(?=/)|/)+", "/", pasted)
    literal = "/".join(
        name if "*" in name or "?" in name else re.sub(r"[][#]", r"\\\g<0>", name)
        for name in pasted.split("/")
    )
    return list(dict.fromkeys([pattern, sign + pasted, sign + literal]))
