"""Turn a file's text into a Document. Each parser is imported when a file first needs it."""

from __future__ import annotations

import re

from uxhooks.lint.parse.languages import (
    SCRIPT_LANGUAGES,
    STYLE_LANGUAGES,
    ParseLimitError,
    check_size,
    is_only_code,
    language_of,
    may_hold_markup,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from uxhooks.lint.model import Document
    from uxhooks.lint.parse.js.imported import FindConstant

__all__ = ["SCRIPT_LANGUAGES", "ParseLimitError", "language_of", "parse"]

_TEMPLATE_PACKAGES = ("@angular/core", "from 'lit", 'from "lit')


def parse(
    path: str,
    text: str,
    components: Mapping[str, str] | None = None,
    find_constant: FindConstant | None = None,
) -> Document:
    """Parse as far as the text allows. `components` maps component names to the tags they render.

    Raises ParseLimitError, and nothing else. A name with no known extension is read as HTML.
    """
    from uxhooks.lint.model import Document, SourceFile

    check_size(text)
    text = _without_false_brackets(text if "\n" in text else text.replace("\r", "\n"))
    document = Document(SourceFile(path, text), language_of(path) or "html")
    if find_constant and "import" in text and document.language not in STYLE_LANGUAGES:
        from uxhooks.lint.parse.js.imported import ImportedConstants

        document.constants = ImportedConstants(document, find_constant)
    if document.language in STYLE_LANGUAGES:
        from uxhooks.lint.parse.css import parse_stylesheet

        parse_stylesheet(document, text, 0, document.language)
    elif document.language in SCRIPT_LANGUAGES:
        from uxhooks.lint.parse.js import parse_script

        parse_script(document, components or {})
        if any(map(text.__contains__, _TEMPLATE_PACKAGES)) or may_hold_markup(text, 0, len(text)):
            from uxhooks.lint.parse.markup import parse_script_strings

            parse_script_strings(document, components or {})
    elif not is_only_code(document.language, text):
        from uxhooks.lint.parse.markup import parse_markup

        parse_markup(document, components or {})
    if document.constants:
        document.constants.move_nodes_home()
    return document


def _without_false_brackets(text: str) -> str:
    """In Shift-JIS, a character's second byte may read as a brace, a backtick or a backslash."""
    if text.isascii() or ("\udc82" not in text and "\udc83" not in text and "\udc96" not in text):
        return text
    try:
        data = text.encode("utf-8", "surrogateescape")
        is_japanese = re.search("[ぁ-ヶ]|[一-龥]{2}", data.decode("cp932"))
    except UnicodeError:
        return text
    if not is_japanese:
        return text
    data = re.sub(
        rb"(?s)[\x81-\x9f\xe0-\xfc].",
        lambda pair: pair[0][:1] + b"\xff" if pair[0][1] in b"{}`\\" else pair[0],
        data,
    )
    return data.decode("utf-8", "surrogateescape")
