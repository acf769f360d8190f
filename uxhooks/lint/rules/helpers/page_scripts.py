"""The scripts that a page holds or links."""

from __future__ import annotations

import re

from uxhooks.lint.model import Document, SourceFile
from uxhooks.lint.rule import Context

_PASSIVE_SCRIPTS = r"tailwind|lucide|font-?awesome|feather|iconify|googletagmanager|\baos\b|gsap"


def page_scripts(document: Document, context: Context) -> list[tuple[SourceFile, int, int]] | None:
    """The code that a page runs. None if some that may matter cannot be read."""
    found = []
    for script in re.finditer(r"(?is)<script\b([^>]*)>(.*?)</script", document.code):
        source = "".join(re.findall(r"""(?i)\ssrc=["']?([^"'\s]+)""", script[1]))
        if not source:
            found.append((document.file, *script.span(2)))
        elif not re.search(_PASSIVE_SCRIPTS, source):
            address = source if source.startswith(("/", ".")) else f"./{source}"
            path = context.graph.resolve(document.path, address)
            if not path or (text := context.graph.text(path)) is None:
                return None
            found.append((SourceFile(path, text), 0, len(text)))
    has_imports = any(re.search(r"\bimport\b", file.text[start:end]) for file, start, end in found)
    return None if has_imports else found
