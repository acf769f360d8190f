"""Emoji used as icons, and the sparkle icon."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import HOLE, Document, Element
from uxhooks.lint.reference import cliches
from uxhooks.lint.rule import Context, Hit, on_document
from uxhooks.lint.rules.fixing.editing import unsafe_fix
from uxhooks.lint.rules.helpers.appearance import is_action, is_title
from uxhooks.lint.rules.helpers.copy import Piece, copy_of
from uxhooks.lint.rules.helpers.document import (
    is_in_file_named,
    is_inside,
    opening_text,
    part_of,
    self_and_ancestors,
)

# Colour emoji. Flags are left out, as are text symbols such as ✓, ★ and →.
_EMOJI = (
    r"\s*((?:[\U0001f300-\U0001faff⚡✅❌⭐⏰⏳⌛☕⚽⛔❗❓➕✨]|[\u2190-\u2bff]\ufe0f)"
    r"[\ufe0f\U0001f3fb-\U0001f3ff]?(?:\u200d.\ufe0f?)*)"
)
# Where emoji are the content.
_ABOUT_EMOJI = r"emoji|emoticon|reaction|mood|sticker"
_STATUS = "✅❌✔✖☑⚠⛔❗🚫🔴🟠🟡🟢"  # the words beside one may not say the same
_MAX_LABEL_WORDS = 8
_SPARKLES = "✨"
# Beside these words, sparkles are the standard icon for an AI action.
_AI_ACTION = r"(?i)\bai\b|generat|enhance|improve|rewrite|suggest|summari[sz]e|assistant|magic|ask"


@on_document("emoji-as-icon")
def emoji_as_icon(document: Document, context: Context) -> Iterator[Hit]:
    copy = copy_of(document)
    if copy.lower.isascii() or is_in_file_named(_ABOUT_EMOJI, context):
        return
    for piece in copy.pieces:
        if piece.text.value.lstrip()[:1] < "\u2190":
            continue
        match = re.match(_EMOJI, piece.text.value)
        if match and match[1][0] not in f"{_SPARKLES}{cliches.HEARTS}⭐":
            rest = piece.text.value[match.end() :].strip()
            if _starts_a_label(piece, rest) if rest else _is_standalone_icon(piece):
                emoji = part_of(piece.text, *match.span(1))
                is_spare = rest[:1].isalnum() and match[1][0] not in _STATUS
                fix = unsafe_fix("Remove the emoji", (emoji, "")) if is_spare else None
                yield Hit(emoji, f"{match[1]} does the job of an icon", fix)


def _starts_a_label(piece: Piece, label: str) -> bool:
    if re.match(_EMOJI, label) or is_inside(piece.element, r"option|^title$|blockquote"):
        return False
    if piece.place != "text":
        return piece.key.endswith(("title", "label", "heading", "badge")) and piece.place != "data"
    holder = piece.element
    if holder is None or (holder.children[0] is not piece.text and not piece.text.branch):
        return False
    is_label = is_title(holder) or is_action(holder) or holder.tag == "li"
    return is_label or len(label.split()) <= _MAX_LABEL_WORDS


def _is_standalone_icon(piece: Piece) -> bool:
    """Whether an emoji on its own introduces some wording next to it."""
    if piece.place != "text":
        return piece.key.endswith("icon")
    holder = piece.element
    if holder is None or is_inside(holder, rf"option|^td$|{_ABOUT_EMOJI}", 3):
        return False
    for element in self_and_ancestors(holder, 3):
        if element.tag == "p" and not opening_text(element).startswith(piece.words):
            return False
        if any(letter.isalpha() or letter == HOLE for letter in opening_text(element)):
            return True
        if is_action(element):  # a reaction
            return False
    return False


@on_document("sparkle-icon", needs=["sparkl", "awesome", _SPARKLES, "&#10024;"])
def sparkle_icon(document: Document, context: Context) -> Iterator[Hit]:
    for element in document.elements:
        if any(map(_is_sparkle, element.icons)) and not _is_on_ai_action(element):
            yield Hit(element, "The stock sparkle icon")
    if is_in_file_named(_ABOUT_EMOJI, context):
        return
    for piece in copy_of(document).pieces:
        at = piece.text.value.find(_SPARKLES)
        if at < 0 or piece.key == "emoji" or len(piece.words) > 80:
            continue
        if not _is_on_ai_action(piece.element):
            yield Hit(part_of(piece.text, at, at + 1), "The stock sparkle emoji")


def _is_sparkle(icon: str) -> bool:
    return icon in cliches.SPARKLE_ICONS or icon.startswith(("sparkles-", "sparkling-"))


def _is_on_ai_action(element: Element | None) -> bool:
    for control in self_and_ancestors(element, 3):
        if control.tag == "button" or control.name.endswith(("Button", "MenuItem")):
            label = f"{opening_text(control)} {control.get('aria-label')} {control.get('title')}"
            is_unknown = not opening_text(control).strip(f"{HOLE} ")  # translated, or in a tooltip
            return is_unknown or bool(re.search(_AI_ACTION, label))
    return False
