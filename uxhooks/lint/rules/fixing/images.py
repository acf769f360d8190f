"""Give an image the width and height that its file has."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from io import BytesIO
from urllib.parse import unquote

from uxhooks.lint.graph.resolver import parents
from uxhooks.lint.model import Element
from uxhooks.lint.rule import Context, ProposedFix
from uxhooks.lint.rules.fixing.editing import add_attribute, is_jsx, unsafe_fix

_SERVED_FOLDERS = ("public", "static", "")


def sized(image: Element, context: Context) -> ProposedFix | None:
    """Not where the browser chooses among several files, whose shapes may differ."""
    is_chosen = "srcset" in image.attributes or (image.parent and image.parent.tag == "picture")
    if is_chosen or image.call or image.file is not context.document.file:
        return None
    content = next(filter(None, map(context.graph.content, _paths(image, context))), b"")
    if not content:
        return None
    import imagesize  # type: ignore[import-untyped]  # slow: it loads urllib.request

    width, height = imagesize.get(BytesIO(content))
    written = image.get("width") or ""
    if min(width, height) <= 0 or ("width" in image.attributes and not written.isdecimal()):
        return None
    size = (
        {"height": int(written[:6]) * height / width}
        if written
        else {"width": width, "height": height}
    )
    in_jsx = is_jsx(image, context)
    attributes = [
        f"{name}={{{round(value)}}}" if in_jsx else f'{name}="{round(value)}"'
        for name, value in size.items()
    ]
    style = context.styles.of(image)
    if style.all("max-height", "min-height"):
        return None  # a fixed width would stretch it
    # Tailwind's reset already says so. Without it, a width from CSS would stretch the image.
    if (
        not context.styles.uses_tailwind
        and "height" not in style
        and style.all("width", "max-width")
    ):
        if "style" in image.attributes or image.style:
            return None
        attributes.append('style={{ height: "auto" }}' if in_jsx else 'style="height: auto"')
    title = f"Add its size, {round(width)}×{round(height)}"
    return unsafe_fix(title, add_attribute(image, " ".join(attributes), context))


def _paths(image: Element, context: Context) -> Iterator[str]:
    """The project files that its `src` may mean."""
    document, source = context.document, image.attributes["src"]
    folder = posixpath.dirname(document.path)
    if source.value is None:
        name = re.search(r"""=\s*[{"]\s*([\w$]+)(?:\.src)?\s*[}"]$""", source.source)
        if name and name[1] in document.imports:
            yield context.graph.resolve(document.path, document.imports[name[1]].module) or ""
        return
    address = unquote(re.split(r"[?#]", source.value)[0])
    if re.match(r"//|[a-zA-Z]+:", address):
        return
    if not address.startswith("/"):
        yield posixpath.normpath(posixpath.join(folder, address))
        return
    for root in parents(folder):
        yield from (posixpath.join(root, each, address[1:]) for each in _SERVED_FOLDERS)
