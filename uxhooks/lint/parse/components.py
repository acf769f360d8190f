"""Work out what a component renders: a known tag, a known icon, or something unknown."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter

from uxhooks.lint.model import Attribute, Document, Element
from uxhooks.lint.reference import frameworks as known
from uxhooks.lint.reference.html import ELEMENTS

_NAME = attrgetter("name")
_SET_PREFIX = r"^(?:Icon|Lucide|Ph|Ri|fa)(?=[A-Z0-9])|(?<=.)(?:Icon|Outlined|Rounded|Line|Fill)$"


def identify(document: Document, element: Element, mapping: Mapping[str, str]) -> None:
    """Set `module`, `tag` and `icons`, once the element has its attributes."""
    if element.tag is not None:
        if element.tag in ("i", "span", "div") and (icon := _font_icon(element)):
            element.icons = (icon,)
        return
    name = element.name
    if name == "mat-icon" and not any(each.startswith("aria-") for each in element.attributes):
        # Angular Material hides it from screen readers, along with the word that draws it.
        element.tag, element.icons = "span", ("unknown",)
        at = element.start
        element.attributes["aria-hidden"] = Attribute(element.file, "aria-hidden", "true", at, at)
        return
    local, _, member = name.partition(".")
    if "-" in local:  # Vue lets <ArrowRight> be written <arrow-right>
        local = local.title().replace("-", "")
    module, exported = document.imports.get(local, ("", ""))
    element.module = module or None
    tag = mapping.get(name) or (None if member else mapping.get(local))
    if not tag and local in known.TAG_NAMESPACES and member in ELEMENTS:
        tag = member
    if not tag and not member:
        tag = known.LIBRARY_TAGS.get(module, {}).get(exported) or known.GLOBAL_TAGS.get(name)
    if tag:
        render_as(element, tag.lower())
    elif module.startswith(known.ICON_BY_PROP_MODULES):
        element.icons = (_icon_from_prop(document, element),)
    elif icon := _imported_icon(document, local, member) if module else _global_icon(name):
        element.icons = (icon,)


def component_name(tag: str, language: str | None) -> str:
    """Vue lets <ArrowRight> be written <arrow-right>."""
    return re.sub(r"(?:^|-)(\w)", lambda word: word[1].upper(), tag) if language == "vue" else tag


def render_as(element: Element, tag: str) -> None:
    """Give a component the tag that it renders, unless a prop swaps it for another."""
    attributes = element.attributes
    if not known.POLYMORPHIC_PROPS.isdisjoint(attributes):
        return
    element.tag = tag
    if tag == "a" and "href" not in attributes and (to := attributes.pop("to", None)):
        attributes["href"] = Attribute(to.file, "href", to.value, to.start, to.end, to.options)


def imported_icons(document: Document, names: list[str]) -> tuple[str, ...]:
    """The icons that the imported names draw, if all of them do."""
    icons = [_imported_icon(document, name) for name in names]
    return tuple(filter(None, icons)) if all(icons) else ()


def _imported_icon(document: Document, local: str, member: str = "") -> str | None:
    """The icon that an imported name draws, if it comes from an icon package."""
    module, exported = document.imports.get(local, ("", ""))
    if not module.startswith(known.ICON_MODULES):
        return None
    name = module.rpartition("/")[2] if exported == "default" else member or exported
    if name.endswith(("Provider", "Context")):
        return None
    if module.startswith("react-icons/"):
        name = re.sub(r"^[A-Z][a-z]{1,2}(?:Outline|Fill)?(?=[A-Z0-9])", "", name)
    return _icon_name(name)


def _global_icon(tag: str) -> str | None:
    """The icon that unplugin-icons draws for `<icon-mdi-anchor>` or `<IMdiAnchor>`."""
    if tag in ("font-awesome-icon", "FontAwesomeIcon"):
        return "unknown"
    if tag[:1] not in ("i", "I"):
        return None
    prefix, *words = re.sub(r"(?<=\w)(?=[A-Z])|:", "-", tag).lower().split("-")
    for count in (3, 2, 1) if prefix in ("i", "icon") else ():
        if words[count:] and "-".join(words[:count]) in known.ICON_COLLECTIONS:
            return "-".join(words[count:])
    return None


@lru_cache(maxsize=1024)
def _icon_name(exported: str) -> str:
    bare = re.sub(_SET_PREFIX, "", exported.partition(".")[0])
    return re.sub(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z0-9])(?=[A-Z][a-z])", "-", bare).lower()


def _icon_from_prop(document: Document, element: Element) -> str:
    prop = element.attributes.get("icon") or element.attributes.get("name")
    written = document.text[prop.start : prop.end] if prop else ""
    names = re.findall(r"[\w-]+", written)
    return _icon_name(names[-1]).removeprefix("fa-") if names else "unknown"


def _font_icon(element: Element) -> str | None:
    if element.tag == "i" and (name := element.get("data-lucide") or element.get("data-feather")):
        return name
    # UnoCSS takes its classes as attributes too.
    names = [*map(_NAME, element.classes), *element.attributes]
    if element.tag != "i" and "i-" not in " ".join(names):
        return None
    for name in names:
        if name[:2] == "i-" and (":" in name or name.count("-") > 1):
            return re.split("[:-]", name, maxsplit=2)[-1]
        if element.tag == "i" and name.startswith(known.ICON_CLASS_PREFIXES):
            icon = name.partition("-")[2]
            if icon and icon not in known.ICON_CLASS_MODIFIERS:
                return icon
    return None
