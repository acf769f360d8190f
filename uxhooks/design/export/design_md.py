"""DESIGN.md, in the format that `@google/design.md` specifies and lints."""

import json
from collections.abc import Iterator, Mapping

from uxhooks.base.escape import for_markdown
from uxhooks.design.export.css import NOTICE, shadcn_scheme
from uxhooks.design.master.render import bullets, note, render_sections
from uxhooks.design.system.roles import ROLE_USES
from uxhooks.project.tokens import MODES, DesignSystem, Shades

# Each component's background and text. The format's linter warns of colours that none uses.
_COMPONENTS = {
    "page": ("canvas", "ink"),
    "panel": ("surface", "ink"),
    "caption": ("canvas", "muted"),
    "link": ("canvas", "link"),
    "button-primary": ("primary", "on-primary"),
    "badge": ("accent", "on-accent"),
    "message-success": ("surface", "success"),
    "message-warning": ("surface", "warning"),
    "message-danger": ("surface", "danger"),
}
_SHADCN_USES = {
    "muted": "A quiet background, never text",
    "muted-foreground": ROLE_USES["muted"],
    "accent": f"{ROLE_USES['accent']}. Write `bg-(--color-accent)`, since `bg-accent` is shadcn's "
    "hover background",
}


def design_md(system: DesignSystem, with_shadcn: bool = False) -> str:
    """Beside shadcn's variables, `muted` is described as its classes use it: as a background."""
    if with_shadcn:
        system = _with_shadcn_muted(system)
    mode, other_mode = ("dark", "light") if system.theme == "dark" else ("light", "dark")
    front = {
        "version": "alpha",
        "name": system.project or "Design system",
        "colors": system.colors_in(mode),
        "typography": {
            name: {
                "fontFamily": system.fonts[style.font].family,
                "fontSize": f"{style.size:g}px",
                "fontWeight": style.weight,
                "lineHeight": style.leading,
            }
            for name, style in system.text.items()
        },
        "rounded": _lengths(system.radii),
        "spacing": _lengths(system.spacing),
        "components": _components(system, with_shadcn),
    }
    yaml = "\n".join(_yaml_lines(front))
    sections = _sections(system, other_mode, ROLE_USES | (_SHADCN_USES if with_shadcn else {}))
    return f"---\n# {NOTICE}\n{yaml}\n---\n\n{render_sections(sections)}"


def _with_shadcn_muted(system: DesignSystem) -> DesignSystem:
    light, dark = (shadcn_scheme(system.colors_in(mode)) for mode in MODES)
    muted = {n: Shades(light[f"--{n}"], dark[f"--{n}"]) for n in ("muted", "muted-foreground")}
    return system._replace(colors=system.colors | muted)


def _lengths(sizes: Mapping[str, float]) -> dict[str, str]:
    return {name: f"{size:g}px" for name, size in sizes.items()}


def _components(system: DesignSystem, with_shadcn: bool) -> dict[str, dict[str, str]]:
    pairs = _COMPONENTS | ({"caption": ("canvas", "muted-foreground")} if with_shadcn else {})
    components = {
        name: {"backgroundColor": f"{{colors.{background}}}", "textColor": f"{{colors.{text}}}"}
        for name, (background, text) in pairs.items()
    }
    components["page"]["typography"] = "{typography.body}"
    components["panel"] |= {"rounded": "{rounded.lg}", "padding": "{spacing.5}"}
    components["button-primary"] |= {
        "typography": "{typography.label}",
        "rounded": "{rounded.md}",
        "padding": "{spacing.3}",
    }
    used = {color for pair in pairs.values() for color in pair}
    others = [name for name in system.colors if name not in used]
    return components | {f"fill-{n}": {"backgroundColor": f"{{colors.{n}}}"} for n in others}


def _yaml_lines(mapping: Mapping[str, object], indent: str = "") -> Iterator[str]:
    """JSON's strings and numbers are YAML too."""
    for key, value in mapping.items():
        name = key if key[0].isalpha() else f'"{key}"'
        if isinstance(value, dict):
            yield f"{indent}{name}:"
            yield from _yaml_lines(value, indent + "  ")
        else:
            yield f"{indent}{name}: {json.dumps(value, ensure_ascii=False)}"


def _sections(
    system: DesignSystem, other_mode: str, uses: Mapping[str, str]
) -> dict[str, list[str]]:
    colors = (
        f"`{name}`: {uses.get(name, 'A colour of this project')}. In {other_mode} mode, `{value}`."
        for name, value in system.colors_in(other_mode).items()
    )
    fonts = (f"{name}: {for_markdown(font.family)}" for name, font in system.fonts.items())
    layout = "Take every margin, padding and gap from the spacing scale."
    if system.direction == "rtl":
        layout += " Text runs right to left, so use logical properties such as `margin-inline`."
    shadow = system.shadows["raised"]
    depth = f"Raised panels cast `{shadow}`." if shadow != "none" else "Panels cast no shadow."
    return {
        "Overview": [note(system.style)],
        "Colors": [note(system.palette), bullets(colors)],
        "Typography": [note(system.type_pair), bullets(fonts)],
        "Layout": [layout],
        "Elevation & Depth": [f"{depth} Their border is {system.borders['panel']:g}px."],
        "Shapes": ["Controls use `rounded.md`, and panels use `rounded.lg`."],
        "Components": [bullets(map(note, system.components))],
        "Do's and Don'ts": [
            bullets(
                f"{label}: {for_markdown(text)}"
                for label, texts in (
                    ("Do", system.do),
                    ("Avoid", system.avoid),
                    ("Forbidden", system.forbidden),
                )
                for text in texts
            )
        ],
    }
