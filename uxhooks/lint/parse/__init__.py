"""Turn a file's text into a Document. Each parser is imported when a file first needs it."""

from __future__ import annotations

from uxhooks.lint.parse.languages import SCRIPT_LANGUAGES, ParseLimitError, check_size, language_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from uxhooks.lint.model import Document

__all__ = ["SCRIPT_LANGUAGES", "ParseLimitError", "language_of", "parse"]


def parse(path: str, text: str, components: Mapping[str, str] | None = None) -> Document:
    """Parse as far as the text allows. `components` maps component names to the tags they render.

    Raises ParseLimitError, and nothing else. A name with no known extension is read as HTML.
    """
    from uxhooks.lint.model import Document, SourceFile

    check_size(text)
    document = Document(SourceFile(path, text), language_of(path) or "html")
    if document.language in ("css", "scss"):
        from uxhooks.lint.parse.css import parse_stylesheet

        parse_stylesheet(document, text, 0, scss=document.language == "scss")
    elif document.language in SCRIPT_LANGUAGES:
        from uxhooks.lint.parse.js import parse_script

        parse_script(document, components or {})
    else:
        from uxhooks.lint.parse.markup import parse_markup

        parse_markup(document, components or {})
    return document
