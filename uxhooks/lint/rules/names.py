"""Elements that a screen reader would announce with no name, or with a useless one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile

from uxhooks.lint.model import Element
from uxhooks.lint.reference import aria, markers, word_set
from uxhooks.lint.reference.html import FIELDS, HEADINGS
from uxhooks.lint.reference.visual import OFF_SCREEN
from uxhooks.lint.rule import Context, Hit, ProposedFix, on_element
from uxhooks.lint.rules.helpers.accessible_name import (
    chosen_icon,
    is_only_for_wide_screens,
    may_have_name,
    may_have_title,
)
from uxhooks.lint.rules.helpers.appearance import is_named
from uxhooks.lint.rules.helpers.document import JSX_LANGUAGES, elements_in, is_in_svg, neighbour
from uxhooks.lint.rules.helpers.semantics import (
    elements_by_id,
    explicit_role,
    is_control,
    is_focusable,
    is_skipped_by_tab,
    keyword,
    known_values,
    may_be_hidden,
    may_have_text,
    role_of,
)

_VAGUE_ALT = (
    r"(?:an? |the )?(?:image|img|photo|photograph|picture|pic|graphic|icon|thumbnail|banner|alt"
    r"|alt text|placeholder|untitled|screenshot)[ _-]?\d*|\S+\.(?:png|jpe?g|gif|svg|webp|avif)"
)
_VAGUE_LINK = r"(?:click |tap )?here|click|this|(?:this )?link|(?:read |learn )?more"
# A link's own sentence, list item or cell tells what "Read more" is about (WCAG 2.4.4).
_LINK_CONTEXTS = word_set("p li td dd")
_SLOTS = word_set("span a b strong em small time")
_SOURCES = ("src", "srcset", "data-src")
_ICON = r"icon|\bfa[-\w]?\b|\bbi\b|caret|arrow|spinner|burger|\bbar\b"


def _lacks_name(element: Element, context: Context, skip: Element | None = None) -> bool:
    return not (
        may_have_name(element, context, skip=skip)
        or may_be_hidden(element, context)
        or _may_be_filled_by_script(element, context)
    )


def _may_be_filled_by_script(element: Element, context: Context) -> bool:
    """Whether it is empty and has an id or ref through which a script may fill it in."""
    document, attributes = context.document, element.attributes
    if element.tag in FIELDS or element.get("src"):
        return False
    if element.children:
        slots = (each for each in elements_in(element) if each.tag in _SLOTS and not each.children)
        return any(_may_be_filled_by_script(e, context) for e in slots if not is_named(e, _ICON))
    if document.language in JSX_LANGUAGES or document.language in ("vue", "svelte"):
        return "ref" in attributes or "this" in attributes
    if "src" in attributes or (document.is_page and "script" not in document.by_tag):
        return False
    if element.tag in HEADINGS:
        return any(name in ("id", "class") or name.startswith("data-") for name in attributes)
    return "id" in attributes or "refs" in attributes


def _is_seldom_met(element: Element) -> bool:
    """Whether people seldom land on it: Tab skips it, or it only shows a value."""
    is_fixed = element.get("disabled") is not None or element.get("readonly") is not None
    is_fixed = is_fixed or "file-path" in element.class_names  # the chosen file, in Materialize
    return is_fixed or is_skipped_by_tab(element)


def _is_icon_of_named(element: Element, context: Context) -> bool:
    """Whether a control around it, or the text beside it, already says what it means."""
    control = next(filter(is_control, element.ancestors()), None)
    if control is not None:
        return may_have_name(control, context)
    return element.parent is not None and bool(element.parent.text())


def _is_tracking_pixel(image: Element) -> bool:
    is_dot = image.get("width") == image.get("height") == "1"
    return is_dot and any(outer.tag == "noscript" for outer in image.ancestors())


def _is_svg(element: Element) -> bool:
    return element.tag == "svg" or is_in_svg(element)


def _describe(element: Element) -> str:
    """The message for a button or link without a name."""
    if any(is_only_for_wide_screens(inner) and inner.text() for inner in elements_in(element)):
        return f"<{element.name}> has no name on narrow screens, where its text is hidden"
    if any(isinstance(node, Element) for node in element.children):
        return f"<{element.name}> shows only an icon or image, and has no name"
    return f"<{element.name}> has no text and no name"


def _if_nameless(control: Element, context: Context) -> Iterator[Hit]:
    """An icon that is chosen at run time may name itself, so that finding does not block."""
    icon = chosen_icon(control)
    if _lacks_name(control, context, skip=icon):
        is_minor = bool(icon) or _is_seldom_met(control) or _is_heading_anchor(control)
        yield Hit(control, _describe(control), is_minor=is_minor or _is_library_detail(control))


def _is_library_detail(control: Element) -> bool:
    """Whether a library adds it, content and all, inside a component: a pagination's arrows."""
    outer = control.parent
    is_inner = outer is not None and outer.file.is_library and outer.origin == control.origin
    return is_inner and all(each.file.is_library for each in (control, *elements_in(control)))


def _is_heading_anchor(link: Element) -> bool:
    """An empty link to its own heading, which a stylesheet usually gives a sign."""
    address = link.attributes.get("href")
    is_anchor = not link.children and is_named(link, r"anchor|permalink|headerlink")
    return bool(address and is_anchor and re.match(r"""\w+=["'{`]*#.""", address.source))


@on_element("image-name", tags=["img"], attributes=["role"])
def image_name(element: Element, context: Context) -> Iterator[Hit]:
    is_decorative = element.tag == "img" and element.get("alt") == ""
    if is_decorative or role_of(element) != "img" or _is_svg(element):
        return
    if _lacks_name(element, context):
        missing = "alt text" if element.tag == "img" else 'name for its role="img"'
        if element.tag == "img":  # the script that gives it a picture may describe it too
            can_be_found = bool(element.classes or {"id", "ref"} & element.attributes.keys())
            is_minor = can_be_found and not any(may_have_text(element, name) for name in _SOURCES)
            is_minor = is_minor or _is_tracking_pixel(element)
        else:
            is_minor = _is_icon_of_named(element, context)
        yield Hit(element, f"<{element.name}> has no {missing}", is_minor=is_minor)


@on_element("button-name", tags=["button", "input"], attributes=["role"])
def button_name(element: Element, context: Context) -> Iterator[Hit]:
    is_button = role_of(element) in aria.COMMAND_ROLES and keyword(element, "type") != "image"
    if element.tag == "button" and element.parent and element.parent.tag == "select":
        return  # the face of a customizable select, which takes the select's name
    if is_button:
        yield from _if_nameless(element, context)


@on_element("link-name", tags=["a", "area"], attributes=["role"])
def link_name(element: Element, context: Context) -> Iterator[Hit]:
    inside = element.child_elements()
    is_wrapper = len(inside) == 1 and inside[0].tag in ("button", "iframe")
    if is_wrapper and _lacks_name(inside[0], context):
        return  # naming what it holds names both
    if role_of(element) in aria.LINK_ROLES:
        yield from _if_nameless(element, context)


@on_element("field-name", tags=FIELDS, attributes=["role"])
def field_name(element: Element, context: Context) -> Iterator[Hit]:
    if keyword(element, "type") == "file" and _may_be_hidden_picker(element, context):
        return
    if role_of(element) in aria.FIELD_ROLES and _lacks_name(element, context):
        message = f"<{element.name}> has no label tied to it"
        # A list of suggestions is announced as part of the field that opens it.
        is_popup = role_of(element) == "listbox" and not is_focusable(element)
        is_dropped = _has_dropped_label(element)
        if is_dropped:
            message += "; the ARIA label given to it does not reach the control"
        elif element.tag != "select" and role_of(element) == "combobox" and element.children:
            message += "; the value that it shows is not its name"
        elif label := _stray_label(element, context):
            where = "around" if label in element.ancestors() else "before"
            message += f'; the label {where} it is for "{label.get("for")}", which is not its id'
        is_minor = is_popup or is_dropped or _is_seldom_met(element) or _has_hint(element)
        is_minor = is_minor or _is_mark_of_named(element, context)
        yield Hit(element, message, _tied_to_label(element, context), is_minor=is_minor)


def _is_mark_of_named(field: Element, context: Context) -> bool:
    """Whether it is the tick of an option, a menu item or a button that has a name."""
    around = takewhile(lambda each: markers.PORTAL not in each.attributes, field.ancestors())
    control = next(filter(is_control, around), None)
    is_tick = role_of(field) in aria.TOGGLE_ROLES
    return is_tick and control is not None and may_have_name(control, context, skip=field)


def _stray_label(field: Element, context: Context) -> Element | None:
    """The label around it, or else before it, if that points at an id which no element has."""
    near = (*field.ancestors(), neighbour(field, -1, context))
    label = next((e for e in near if isinstance(e, Element) and e.tag == "label"), None)
    target = label.get("for") if label else None
    return label if target and target not in elements_by_id(context.document) else None


def _has_hint(field: Element) -> bool:
    """Whether a screen reader still says what it is for, as it does with a placeholder."""
    first = next(iter(field.child_elements()), None) if field.tag == "select" else None
    if first and first.tag == "option" and first.get("value") == "" and first.text():
        return True
    group = next((each for each in field.ancestors() if each.tag == "fieldset"), None)
    inside = list(elements_in(group)) if group else []
    if any(each.tag == "legend" and each.text() for each in inside):
        return [each for each in inside if each.tag in FIELDS] == [field]
    return False


def _may_be_hidden_picker(field: Element, context: Context) -> bool:
    """Most file inputs are hidden by a class, and opened by the button before them."""
    before = neighbour(field, -1, context) if field.classes else None
    return field.has_unknown_classes or (isinstance(before, Element) and before.tag == "button")


def _has_dropped_label(field: Element) -> bool:
    """Whether its author named it, with a prop that a library puts on a wrapper."""
    call = field.call if field.file.is_library else None
    return call is not None and not {"aria-label", "aria-labelledby"}.isdisjoint(call.attributes)


def _tied_to_label(field: Element, context: Context) -> ProposedFix | None:
    from uxhooks.lint.rules.fixing.labels import tied_to_label

    return tied_to_label(field, context)


@on_element("button-name", tags=["button"])
def button_named_button(element: Element, context: Context) -> Iterator[Hit]:
    return _named_after_role(element, context, "button", "btn", "icon button")


@on_element("link-name", tags=["a"])
def link_named_link(element: Element, context: Context) -> Iterator[Hit]:
    return _named_after_role(element, context, "link", "icon link")


@on_element("field-name", tags=FIELDS)
def field_named_field(element: Element, context: Context) -> Iterator[Hit]:
    return _named_after_role(element, context, "field", "input field", "checkbox", "textarea")


@on_element("iframe-name", tags=["iframe"])
def iframe_named_iframe(element: Element, context: Context) -> Iterator[Hit]:
    return _named_after_role(element, context, "iframe", "frame")


def _named_after_role(element: Element, context: Context, *words: str) -> Iterator[Hit]:
    """A name such as "button" repeats what a screen reader says anyway."""
    for option in known_values(element, "title" if element.tag == "iframe" else "aria-label"):
        is_vague = option.value.strip().lower() in words
        if (
            is_vague
            and not element.may_have("aria-labelledby")
            and not may_be_hidden(element, context)
        ):
            yield Hit(option, f'The name "{option.value}" says what it is, not what it is for')


@on_element("dialog-name", tags=["dialog"], attributes=["role"])
def dialog_name(element: Element, context: Context) -> Iterator[Hit]:
    if role_of(element) not in aria.DIALOG_ROLES or may_have_title(element, context):
        return
    # A dialog is hidden until it opens, so only a code sample is passed over.
    if not element.in_code and not may_have_name(element, context) and element.children:
        yield Hit(element, f"<{element.name}> is a dialog with no title tied to it")


@on_element("progress-name", attributes=["role"])
def progress_name(element: Element, context: Context) -> Iterator[Hit]:
    role = role_of(element)
    around = (each for each in element.ancestors() if role_of(each) != "listbox")
    if role not in ("progressbar", "meter") or any(map(is_control, around)):
        return
    if _lacks_name(element, context):
        yield Hit(element, f"<{element.name}> does not say what it measures")


@on_element("heading-name", tags=HEADINGS, attributes=["role"])
def heading_name(element: Element, context: Context) -> Iterator[Hit]:
    if role_of(element) == "heading" and _lacks_name(element, context):
        message = f"<{element.name}> is a heading with no text"
        # Empty boxes are a skeleton, which stands in for the text while it loads.
        is_blank = all(e.tag == "div" and not is_named(e, "logo") for e in elements_in(element))
        yield Hit(element, message, is_minor=is_blank)


@on_element("iframe-name", tags=["iframe"])
def iframe_name(element: Element, context: Context) -> Iterator[Hit]:
    is_skipped = keyword(element, "tabindex") is None or is_skipped_by_tab(element)
    if is_skipped or explicit_role(element) in ("none", "presentation", None):
        return
    if _lacks_name(element, context):
        style = context.styles.of(element)
        is_off_screen = min(map(style.wide_pixels, ("left", "top", "margin-left"))) < -OFF_SCREEN
        yield Hit(element, "<iframe> has no title", is_minor=is_off_screen)


@on_element("image-button-name", tags=["input"])
def image_button_name(element: Element, context: Context) -> Iterator[Hit]:
    if keyword(element, "type") == "image" and _lacks_name(element, context):
        yield Hit(element, '<input type="image"> has no alt text')


@on_element("svg-name", attributes=["role"])
def svg_name(element: Element, context: Context) -> Iterator[Hit]:
    role = role_of(element)
    if role not in ("img", "graphics-document", "graphics-symbol") or not _is_svg(element):
        return
    may_get_title = any(
        not isinstance(child, Element) or child.tag is None for child in element.children
    )
    if not may_get_title and not _is_inside_named(element) and _lacks_name(element, context):
        message = f'<{element.name} role="{role}"> has no <title> or aria-label'
        # Icon sets ship with this role, and most of their uses are decoration.
        is_icon = bool(element.call) or (element.parent is None and not context.document.is_page)
        yield Hit(element, message, is_minor=is_icon or _is_icon_of_named(element, context))


def _is_inside_named(element: Element) -> bool:
    """A button's or an image's children are presentational: only its own name is read."""
    return any(
        role_of(ancestor) in ("button", "img") and may_have_text(ancestor, "aria-label")
        for ancestor in element.ancestors()
    )


@on_element("placeholder-as-label", tags=["input", "textarea"], needs=["placeholder"])
def placeholder_as_label(element: Element, context: Context) -> Iterator[Hit]:
    if not may_have_text(element, "placeholder") or role_of(element) not in aria.FIELD_ROLES:
        return
    is_labelled = may_have_name(element, context, placeholder_counts=False)
    if not is_labelled and not may_be_hidden(element, context):
        message = "The placeholder is this field's only label"
        yield Hit(element.attributes["placeholder"], message, _tied_to_label(element, context))


@on_element("vague-alt", tags=["img", "area"])
def vague_alt(element: Element, context: Context) -> Iterator[Hit]:
    for option in known_values(element, "alt"):
        alt = option.value.strip()
        if re.fullmatch(_VAGUE_ALT, alt.lower()) and not may_be_hidden(element, context):
            yield Hit(option, f'The alt text "{alt}" does not say what the image shows')


@on_element("vague-link-text", tags=["a"], needs=["here", "more", "click", "this", "link"])
def vague_link_text(element: Element, context: Context) -> Iterator[Hit]:
    text = element.text().strip(" .…!>»→›")
    if not re.fullmatch(_VAGUE_LINK, text.lower()) or role_of(element) != "link":
        return
    describing = ("aria-label", "aria-labelledby", "aria-describedby", "title")
    if element.has_spread or any(may_have_text(element, name) for name in describing):
        return
    parent = element.parent
    has_context = parent and parent.tag in _LINK_CONTEXTS and len(parent.children) > 1
    if not (has_context and "more" in text.lower()) and not may_be_hidden(element, context):
        yield Hit(element, f'"{text}" does not say where the link goes')
