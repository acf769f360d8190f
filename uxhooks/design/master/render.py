"""Renders MASTER.md, which people edit and `parse_master` reads back, and the briefs of pages."""

import re
from collections.abc import Iterable, Mapping, Sequence

from uxhooks import catalog
from uxhooks.base.escape import for_markdown, for_terminal
from uxhooks.base.wording import markdown_table
from uxhooks.catalog.entries import Component
from uxhooks.catalog.words import stems
from uxhooks.design.checksum import PLACEHOLDER
from uxhooks.design.system.roles import ROLE_USES
from uxhooks.project.tokens import DesignSystem, Note

_INTRO = """\
This file is the design system. `uxhooks lint` holds the code to its tables and to the Forbidden
list, and `uxhooks generate` turns it into tokens. Edit a value or add a row, and both follow."""
_FORBIDDEN = "A commit that adds one of these is blocked, where the linter can tell it from source."
_PAGE_INTRO = """\
This page follows [the design system](../MASTER.md). Only what is its own belongs here."""
_DEPARTURES = """\
None. Note each one here with its reason. The linter reads only MASTER.md, so a new token goes
there."""
_MAX_PAGE_COMPONENTS = 6
_YAML_KEYWORDS = ("yes", "no", "on", "off", "true", "false", "null", "y", "n")


def render_master(system: DesignSystem) -> str:
    """Everything but the version, the date and the pages, which `store` adds."""
    fields = {
        "project": system.project,
        "stack": system.stack,
        "script": system.script,
        "direction": system.direction,
        "theme": system.theme,
        "traits": ", ".join(system.traits),
        "landing_pattern": system.landing_pattern,
        **system.picks,
        "checksum": PLACEHOLDER,
    }
    sections = {
        "Style": [note(system.style)],
        "Palette": [note(system.palette), _colors(system)],
        "Type pair": [note(system.type_pair), _fonts(system), _type_scale(system)],
        "Spacing": [_lengths("Space", system.spacing)],
        "Shape": [
            _lengths("Radius", system.radii),
            _lengths("Border", system.borders),
            markdown_table(
                ("Shadow", "Value"), [(name, f"`{css}`") for name, css in system.shadows.items()]
            ),
        ],
        "Motion": [_motion(system)],
        "Components": [bullets(map(note, system.components))],
        "Exemplars": [bullets(map(note, system.exemplars))],
        "Do": [bullets(map(for_markdown, system.do))],
        "Avoid": [bullets(map(for_markdown, system.avoid))],
        "Forbidden": [_FORBIDDEN, bullets(map(for_markdown, system.forbidden))],
    }
    return _document(fields, f"{system.project} design system", _INTRO, sections)


def render_page_brief(name: str, system: DesignSystem) -> str:
    fields = {"project": system.project, "page": name, "checksum": PLACEHOLDER}
    components = [
        note(Note(entry["name"], " ".join((entry["summary"], *entry["accessibility"]))))
        for entry in _components_for(name)
    ]
    sections = {
        "Style": [note(system.style)],
        "Components": [bullets(components or map(note, system.components))],
        "Do": [bullets(map(for_markdown, system.do))],
        "Departures from the system": [_DEPARTURES],
    }
    return _document(fields, name.replace("-", " ").capitalize(), _PAGE_INTRO, sections)


def _components_for(page: str) -> list[Component]:
    """The components that match the page's name, such as the pricing table for "pricing"."""
    wanted = set(stems(page)) - {"page"}

    def is_named(entry: Component) -> bool:
        names = (entry["name"], *entry["aliases"], *entry["core_for"])
        return bool(wanted) and any(wanted <= set(stems(name)) for name in names)

    return list(filter(is_named, catalog.COMPONENTS.entries))[:_MAX_PAGE_COMPONENTS]


def _document(
    fields: Mapping[str, str], title: str, intro: str, sections: Mapping[str, Sequence[str]]
) -> str:
    """Empty fields, blocks and sections are left out."""
    front = "".join(f"{key}: {_scalar(value)}\n" for key, value in fields.items() if value)
    return f"---\n{front}---\n\n# {for_markdown(title)}\n\n{intro}\n\n{render_sections(sections)}"


def render_sections(sections: Mapping[str, Sequence[str]]) -> str:
    filled = [(f"## {title}", *blocks) for title, blocks in sections.items() if any(blocks)]
    return "\n\n".join(block for blocks in filled for block in blocks if block) + "\n"


def note(entry: Note) -> str:
    name = f"**{for_markdown(entry.name)}**: " if entry.name else ""
    return name + for_markdown(entry.text)


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _scalar(value: str) -> str:
    """A YAML string that needs no escapes, in quotes wherever YAML would read it otherwise."""
    is_plain = re.fullmatch(r"[A-Za-z][\w ,.-]*", value) and value.lower() not in _YAML_KEYWORDS
    text = for_terminal(value).replace('"', "'").replace("\\", "/")
    return value if is_plain else f'"{text}"'


def _colors(system: DesignSystem) -> str:
    # An adopted theme may use one of our names for something else.
    uses = ROLE_USES if ROLE_USES.keys() <= system.colors.keys() else {}
    rows = [
        (name, f"`{light}`", f"`{dark}`" if uses or dark != light else "", uses.get(name, ""))
        for name, (light, dark) in system.colors.items()
    ]
    return markdown_table(("Colour", "Light", "Dark", "Use"), rows)


def _fonts(system: DesignSystem) -> str:
    rows = [
        (name, for_markdown(family), for_markdown(fallback), ", ".join(map(str, weights)))
        for name, (family, fallback, weights) in system.fonts.items()
    ]
    return markdown_table(("Font", "Family", "Fallback", "Weights"), rows)


def _type_scale(system: DesignSystem) -> str:
    rows = [
        (name, f"{size:g}px", f"{leading:g}", str(weight), font)
        for name, (size, leading, weight, font) in system.text.items()
    ]
    return markdown_table(("Text", "Size", "Line height", "Weight", "Font"), rows)


def _lengths(kind: str, lengths: Mapping[str, float]) -> str:
    return markdown_table(
        (kind, "Value"), [(name, f"{size:g}px") for name, size in lengths.items()]
    )


def _motion(system: DesignSystem) -> str:
    rows = [
        (name, f"{duration}ms", bezier(easing), for_markdown(use), for_markdown(reduced))
        for name, (duration, easing, use, reduced) in system.motion.items()
    ]
    return markdown_table(("Motion", "Duration", "Easing", "Use", "Reduced motion"), rows)


def bezier(easing: Sequence[float]) -> str:
    return f"cubic-bezier({', '.join(f'{point:g}' for point in easing)})"
