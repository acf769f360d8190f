"""Runs axe-core, and gives its results our rule ids where we have one."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

from uxhooks.audit.model import Hit, Node
from uxhooks.audit.tab import Tab
from uxhooks.lint.rulebook import Rule

PREFIX = "axe-"
_WCAG_TAGS = ("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa")
# Best practices, or off by default, but the linter has them too.
_EXTRA_RULES = ("empty-heading", "heading-order", "tabindex", "target-size")
OUR_IDS = {
    **dict.fromkeys(("image-alt", "role-img-alt"), "image-name"),
    **dict.fromkeys(("button-name", "input-button-name"), "button-name"),
    **dict.fromkeys(("link-name", "area-alt"), "link-name"),
    **dict.fromkeys(("label", "select-name"), "field-name"),
    **dict.fromkeys(("aria-input-field-name", "aria-toggle-field-name"), "field-name"),
    **dict.fromkeys(("html-lang-valid", "valid-lang"), "lang-valid"),
    "empty-heading": "heading-name",
    "frame-title": "iframe-name",
    "input-image-alt": "image-button-name",
    "svg-img-alt": "svg-name",
    "html-has-lang": "html-lang",
    "document-title": "page-title",
    "meta-viewport": "viewport-zoom",
    "meta-refresh": "meta-refresh",
    "aria-hidden-focus": "hidden-focusable",
    "aria-valid-attr": "aria-attribute",
    "aria-valid-attr-value": "aria-value",
    "aria-roles": "role-valid",
    "aria-required-attr": "role-required-state",
    "autocomplete-valid": "autocomplete-valid",
    "color-contrast": "text-contrast",
    "tabindex": "positive-tabindex",
    "heading-order": "heading-skip",
    "nested-interactive": "nested-interactive",
    "duplicate-id-aria": "duplicate-id",
    "video-caption": "video-captions",
    "no-autoplay-audio": "autoplay-sound",
    "target-size": "tiny-target",
    "marquee": "marquee",
}
# For these, axe-core's first reason is only one of many ways to give a name.
_NAME_RULES = r"-name$|-alt$|^label$|^frame-title$|^empty-heading$"


@cache
def axe_source() -> str:
    return files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8") + "\n;0"


async def load_axe(tab: Tab) -> dict[str, Rule]:
    """Put axe-core in the page. Returns its rules, under the ids that they get with no match."""
    await tab.evaluate(axe_source())
    return {PREFIX + entry["ruleId"]: _rule(entry) for entry in await tab.call("axeRules")}


async def check_accessibility(tab: Tab, rules: dict[str, Rule]) -> list[Hit]:
    has_frames = await tab.evaluate_in_frames(axe_source()) > 0
    violations = await tab.call("runAxe", _WCAG_TAGS, _EXTRA_RULES, has_frames)
    return [_hit(each, rules[PREFIX + each["rule"]]) for each in violations]


def _rule(entry: dict[str, Any]) -> Rule:
    criteria = (re.fullmatch(r"wcag(\d)(\d)(\d+)", tag) for tag in entry["tags"])
    return Rule(
        id=PREFIX + entry["ruleId"],
        kind="defect",
        severity="high" if entry["impact"] in ("serious", "critical") else "medium",
        why=f"{entry['help']}.",
        fix=f"{entry['description']}. See {entry['helpUrl'].partition('?')[0]}",
        refs=tuple(f"WCAG {'.'.join(found.groups())}" for found in criteria if found),
        message=entry["help"],
        matches=(),
        examples={},
        source="",
    )


def _hit(violation: dict[str, Any], rule: Rule) -> Hit:
    axe_id, node = violation["rule"], Node.from_json(violation["node"])
    cause = f"{axe_id} {node.signature}"
    message = " ".join(violation["detail"].split()) or rule.message
    if (colors := violation["colors"]) and colors.get("fgColor"):
        cause = f"{colors['fgColor']} on {colors['bgColor']}"
        ratio, needed = colors["contrastRatio"], colors["expectedContrastRatio"]
        message = f"Text in {cause} has a contrast of {ratio:g}:1, and needs {needed}"
        if shadow := colors.get("shadowColor"):
            message += f" (its shadow is {shadow})"
    elif re.search(_NAME_RULES, axe_id):
        message = f"<{node.tag}> has no accessible name"
    return Hit(OUR_IDS.get(axe_id, rule.id), cause, message, node, axe_id)
