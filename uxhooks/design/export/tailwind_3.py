"""The entries for a Tailwind 3 config. They name variables, so tokens.css still sets each value."""

import json

from uxhooks.design.export.css import NOTICE, shadcn_scheme
from uxhooks.project.tokens import DesignSystem


def theme_extension(system: DesignSystem, with_shadcn: bool) -> str:
    """shadcn's own entries, such as `muted`, keep their meaning."""
    taken = shadcn_scheme(system.colors_in("light")) if with_shadcn else {}
    sections: dict[str, dict[str, object]] = {
        "colors": {name: _color(name) for name in system.colors if f"--{name}" not in taken},
        "fontFamily": {name: f"var(--font-{name})" for name in system.fonts},
        "fontSize": {name: _text_style(name) for name in system.text},
        "borderRadius": {name: f"var(--radius-{name})" for name in system.radii},
        "boxShadow": {name: f"var(--shadow-{name})" for name in system.shadows},
        "transitionTimingFunction": {name: f"var(--ease-{name})" for name in system.motion},
    }
    sections["fontFamily"]["sans"] = "var(--font-body)"
    return f"/* {NOTICE} */\n\nexport default {json.dumps(sections, indent=2)};\n"


def _color(name: str) -> str:
    """Tailwind can add `/50` to a variable only where the value has a place for it."""
    return f"rgb(from var(--color-{name}) r g b / <alpha-value>)"


def _text_style(name: str) -> list[object]:
    size = f"--text-{name}"
    extras = {"lineHeight": f"var({size}--line-height)", "fontWeight": f"var({size}--font-weight)"}
    return [f"var({size})", extras]
