"""tokens.css, the Tailwind 4 theme and shadcn's variables."""

import colorsys
from collections.abc import Mapping

from uxhooks.color.hues import color_of
from uxhooks.design.checksum import PLACEHOLDER
from uxhooks.design.colors import NON_TEXT, blend, with_contrast
from uxhooks.design.master.render import bezier
from uxhooks.project.token_values import font_list
from uxhooks.project.tokens import MODES, ROOT_FONT_PX, DesignSystem, Font

Variables = Mapping[str, str]

NOTICE = f"Written by uxhooks generate. Edit it, and it is never written again. {PLACEHOLDER}"

_FLUID_ABOVE_PX = 28
_PHONE_PX, _DESKTOP_PX = 360, 1200
_SHADCN_ROLES = {
    "background": "canvas",
    "foreground": "ink",
    "card": "surface",
    "card-foreground": "ink",
    "popover": "surface",
    "popover-foreground": "ink",
    "primary": "primary",
    "primary-foreground": "on-primary",
    "secondary": "subtle",
    "secondary-foreground": "ink",
    "muted": "subtle",
    "muted-foreground": "muted-on-subtle",
    # shadcn's accent is the background of a hovered item, not a second brand colour.
    "accent": "subtle",
    "accent-foreground": "ink",
    "destructive": "danger",
    "border": "line",
    "input": "line-strong",
    "ring": "link",
    "chart-1": "link",
    "chart-2": "visible-accent",
    "chart-3": "muted",
    "chart-4": "success",
    "chart-5": "warning",
    "sidebar": "surface",
    "sidebar-foreground": "ink",
    "sidebar-primary": "primary",
    "sidebar-primary-foreground": "on-primary",
    "sidebar-accent": "subtle",
    "sidebar-accent-foreground": "ink",
    "sidebar-border": "line",
    "sidebar-ring": "link",
}


def tokens_css(system: DesignSystem) -> str:
    return _stylesheet(token_rules(system))


def token_rules(system: DesignSystem) -> str:
    schemes = [color_variables(system, mode) | {"color-scheme": mode} for mode in MODES]
    no_motion = {f"--duration-{name}": "0ms" for name in system.motion}
    blocks = (
        _block(":root", scale_variables(system)),
        _by_mode(system, *schemes),
        _media("prefers-reduced-motion: reduce", _block(":root", no_motion)),
    )
    return "\n\n".join(blocks)


def tailwind_css(system: DesignSystem) -> str:
    """The theme repeats the light values; tokens.css, being unlayered, overrides them by mode."""
    namespaces = ("--font-", "--text-", "--radius-", "--shadow-", "--ease-")
    scales = {n: value for n, value in scale_variables(system).items() if n.startswith(namespaces)}
    defaults = {
        "--default-font-family": "var(--font-body)",
        "--default-transition-duration": "var(--duration-base)",
        "--default-transition-timing-function": "var(--ease-base)",
    }
    theme = _block("@theme", {**color_variables(system, "light"), **scales, **defaults})
    return _stylesheet(_dark_variant(system), theme)


def _dark_variant(system: DesignSystem) -> str:
    """Makes `dark:` apply where the tokens are dark. Tailwind's own follows only the visitor."""
    light, dark = ':is(.light, [data-theme="light"])', ':is(.dark, [data-theme="dark"])'
    cases = [
        f"&:where({dark}, {dark} *):where(:not({dark} {light}, {dark} {light} *)) {{ @slot; }}"
    ]
    if system.theme != "light":
        unless_light = f"&:where(:not({light}, {light} *)) {{ @slot; }}"
        cases.append(_media("prefers-color-scheme: dark", unless_light))
    return "@custom-variant dark {\n  " + "\n".join(cases).replace("\n", "\n  ") + "\n}"


def shadcn_css(system: DesignSystem) -> str:
    light, dark = (shadcn_scheme(system.colors_in(mode)) for mode in MODES)
    mapped = {f"--color-{name}": f"var(--{name})" for name in _SHADCN_ROLES}
    return _stylesheet(
        _block(":root", {"--radius": rem(system.radii["lg"])}),
        _by_mode(system, light, dark),
        _block("@theme inline", mapped),
    )


def shadcn_3_css(system: DesignSystem, as_channels: bool) -> str:
    """Tailwind 3's config maps the variables. Most wrap each in `hsl()`, so it holds channels."""
    light, dark = (
        {
            name: _hsl_channels(color) if as_channels else color
            for name, color in _shadcn_3_scheme(system.colors_in(mode)).items()
        }
        for mode in MODES
    )
    return _stylesheet(
        _block(":root", {"--radius": rem(system.radii["lg"])}), _by_mode(system, light, dark)
    )


def _shadcn_3_scheme(colors: Mapping[str, str]) -> Variables:
    """With the two names that shadcn has since dropped."""
    return {
        **shadcn_scheme(colors),
        "--destructive-foreground": colors["canvas"],
        "--sidebar-background": colors["surface"],
    }


def _hsl_channels(color: str) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*color_of(color)[:3])
    return f"{hue * 360:.1f} {saturation:.1%} {lightness:.1%}"


def shadcn_scheme(colors: Mapping[str, str]) -> Variables:
    subtle = blend(colors["canvas"], colors["ink"], 0.06)
    roles = {
        **colors,
        "subtle": subtle,
        "muted-on-subtle": with_contrast(colors["muted"], (subtle, colors["surface"]), 4.5),
        "visible-accent": with_contrast(colors["accent"], (colors["surface"],), NON_TEXT),
    }
    return {f"--{name}": roles[role] for name, role in _SHADCN_ROLES.items()}


def color_variables(system: DesignSystem, mode: str) -> dict[str, str]:
    return {f"--color-{name}": value for name, value in system.colors_in(mode).items()}


def scale_variables(system: DesignSystem) -> dict[str, str]:
    """Every token that is the same in both modes."""
    variables = {f"--font-{name}": font_stack(font) for name, font in system.fonts.items()}
    for name, style in system.text.items():
        variables[f"--text-{name}"] = _text_size(style.size)
        variables[f"--text-{name}--line-height"] = f"{style.leading:g}"
        variables[f"--text-{name}--font-weight"] = str(style.weight)
    variables |= {f"--space-{name}": rem(size) for name, size in system.spacing.items()}
    variables |= {f"--radius-{name}": f"{size:g}px" for name, size in system.radii.items()}
    variables |= {f"--border-{name}": f"{size:g}px" for name, size in system.borders.items()}
    variables |= {f"--shadow-{name}": value for name, value in system.shadows.items()}
    for name, motion in system.motion.items():
        variables[f"--duration-{name}"] = f"{motion.duration_ms}ms"
        variables[f"--ease-{name}"] = bezier(motion.easing)
    return variables


def font_stack(font: Font) -> str:
    return ", ".join(font_list(f"{font.family}, {font.fallback}"))


def rem(pixels: float) -> str:
    return f"{pixels / ROOT_FONT_PX:g}rem"


def _text_size(size: float) -> str:
    """Large text shrinks on a narrow screen. The rem term lets it still scale with zoom."""
    if size <= _FLUID_ABOVE_PX:
        return rem(size)
    smallest = round(_FLUID_ABOVE_PX + (size - _FLUID_ABOVE_PX) * 0.3)
    slope = (size - smallest) / (_DESKTOP_PX - _PHONE_PX)
    start = round((smallest - slope * _PHONE_PX) / ROOT_FONT_PX, 3)
    return f"clamp({rem(smallest)}, {start:g}rem + {round(100 * slope, 2):g}vw, {rem(size)})"


def _by_mode(system: DesignSystem, light: Variables, dark: Variables) -> str:
    """The visitor's preference decides, unless a class or data-theme says otherwise."""
    blocks = [_block(':root,\n.light,\n[data-theme="light"]', light)]
    if system.theme != "light":
        without_override = _block(':root:not(.light):not([data-theme="light"])', dark)
        blocks.append(_media("prefers-color-scheme: dark", without_override))
    return "\n\n".join([*blocks, _block('.dark,\n[data-theme="dark"]', dark)])


def _block(selector: str, variables: Variables) -> str:
    lines = "".join(f"  {name}: {value};\n" for name, value in variables.items())
    return f"{selector} {{\n{lines}}}"


def _media(condition: str, block: str) -> str:
    return f"@media ({condition}) {{\n  " + block.replace("\n", "\n  ") + "\n}"


def _stylesheet(*blocks: str) -> str:
    return "\n\n".join((f"/* {NOTICE} */", *blocks)) + "\n"
