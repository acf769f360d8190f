"""Whether a file's classes are Tailwind's, when the project's own files don't say."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from uxhooks.lint.model import Document, Styled
from uxhooks.lint.styles.sheet import Sheet, empty_sheet

# `p-4`, `text-white` and `rounded` are Bootstrap's too, with other values. These are not.
_ONLY_TAILWIND = (
    r"(?:[a-z-]+:)+[a-z-]|[a-z-]+-\[|bg-(?:gradient|linear)-to-|(?:from|via|to)-[a-z]+-\d"
    r"|(?:items-center|justify-between|grid-cols-\d|space-[xy]-\d|max-w-\w+|(?:min-)?h-screen)$"
    r"|(?:text|rounded|blur)-\d?xl$|(?:backdrop-blur|tracking-|bg-clip-|transition-all|rounded-full)"
    r"|animate-(?:ping|pulse|bounce|spin)$|(?:font-(?:semi|extra)bold|leading-\w+|outline-none)$"
)
# Bootstrap themes have some of these, such as `text-gray-800`, so they count only in its absence.
_LIKELY = (
    r"(?:(?:bg|text|border|ring|shadow)-[a-z]+-(?:50|[1-9]00|950)(?:/\d+)?|(?:[wh]|size)-1?\d"
    r"|w-screen|font-(?:thin|extralight|light|medium|serif)|uppercase|text-justify|animate-[a-z-]+)$"
)
_BOOTSTRAP = (
    r"(?:btn-(?:primary|secondary|outline-\w+)|col-(?:sm|md|lg|xl)-\d+|d-(?:\w+-)?(?:flex|none)"
    r"|form-control|container-fluid|card-(?:body|header)|navbar-\w+|font-weight-\w+|fw-\w+)$"
)
_MARKS = {"tailwind": _ONLY_TAILWIND, "likely": _LIKELY, "bootstrap": _BOOTSTRAP}


def looks_like_tailwind(document: Document, nodes: Iterable[Styled]) -> bool:
    if any(rule.classes for rule in document.style_rules):
        return True
    marks = set()
    for node in nodes:
        marks.update([_mark(token.name) for token in node.classes])
        if "tailwind" in marks:
            return True
    return "likely" in marks and "bootstrap" not in marks and "bootstrap" not in document.text


@lru_cache(maxsize=8192)
def _mark(name: str) -> str | None:
    return next((mark for mark, pattern in _MARKS.items() if re.match(pattern, name)), None)


def browser_build(document: Document) -> Sheet | None:
    """The theme of a page that loads Tailwind from a CDN, with its inline config."""
    sources = " ".join(script.get("src") or "" for script in document.by_tag.get("script", ()))
    if "tailwindcss" not in sources:
        return None
    sheet = empty_sheet()
    if config := re.search(r"tailwind\.config\s*=", document.text):
        from uxhooks.lint.styles.tailwind.config import read_config

        sheet = read_config(document.text[config.start() :].partition("</script")[0])
    sheet["tailwind"] = 4 if "@tailwindcss/browser" in sources else 3
    return sheet
