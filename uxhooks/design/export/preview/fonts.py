"""Gives a preview its real fonts: embedded from Fontsource packages, or linked when asked for."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote_plus

from uxhooks.design.stacks import APP_FOLDERS
from uxhooks.project.tokens import DesignSystem

_FACE = re.compile(r"@font-face\s*\{([^}]*)\}")
_FILE = re.compile(r"""url\(["']?\./(files/[\w.-]+\.woff2)""")
_WEIGHT = re.compile(r"font-weight:\s*([\d ]+)")
_RANGE = re.compile(r"U\+([0-9a-f]+)(?:-([0-9a-f]+))?", re.IGNORECASE)


class FontSources(NamedTuple):
    root: str | None = None  # the project whose packages are used
    may_link: bool = False  # whether the page may ask Google Fonts for the rest


def font_weights(system: DesignSystem) -> dict[str, list[int]]:
    """The families that have to be loaded, each with its weights in use."""
    weights: dict[str, set[int]] = {}
    for font in system.fonts.values():
        if not font.family.startswith(("system-ui", "ui-", "-apple")):
            weights.setdefault(font.family, set()).update(font.weights)
    return {family: sorted(used) for family, used in weights.items()}


def package_name(family: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", family.lower().removesuffix(" variable"))


def not_installed(system: DesignSystem, root: str | None) -> dict[str, list[int]]:
    return {f: used for f, used in font_weights(system).items() if not _sheets(root, f, used)}


def font_links(system: DesignSystem, sources: FontSources) -> list[str]:
    """One address for each family, so that one which Google lacks does not fail the others."""
    missing = not_installed(system, sources.root) if sources.may_link else {}
    return [
        f"https://fonts.googleapis.com/css2?family={quote_plus(family)}"
        f":wght@{';'.join(map(str, weights))}&display=swap"
        for family, weights in missing.items()
    ]


def embedded_fonts(system: DesignSystem, root: str | None, text: str) -> str:
    """@font-face rules for the subsets that `text` needs. A whole CJK font would be megabytes."""
    characters = set(map(ord, text))
    return "\n".join(
        rule
        for family, weights in font_weights(system).items()
        for sheet in _sheets(root, family, weights)
        for rule in _embedded_faces(family, sheet, characters)
    )


def _sheets(root: str | None, family: str, weights: Iterable[int]) -> list[Path]:
    for folder in APP_FOLDERS if root else ():
        modules, name = Path(root or "", folder, "node_modules"), package_name(family)
        variable = [modules / "@fontsource-variable" / name / "index.css"]
        fixed = [modules / "@fontsource" / name / f"{weight}.css" for weight in weights]
        for sheets in (variable, fixed):
            if found := [sheet for sheet in sheets if sheet.is_file()]:
                return found
    return []


def _embedded_faces(family: str, sheet: Path, characters: set[int]) -> Iterator[str]:
    for face in _FACE.findall(sheet.read_text("utf-8", "replace")):
        file, weight = _FILE.search(face), _WEIGHT.search(face)
        ranges = [(int(a, 16), int(b or a, 16)) for a, b in _RANGE.findall(face)] or [(0, 0x10FFFF)]
        used = [(a, b) for a, b in ranges if any(a <= each <= b for each in characters)]
        if file and weight and used:
            with suppress(OSError):  # the page itself says which fonts did not load
                data = b64encode((sheet.parent / file[1]).read_bytes()).decode()
                yield (
                    f'@font-face {{ font-family: "{family}"; font-weight: {weight[1]}; '
                    f"font-display: swap;\n  unicode-range: "
                    f"{', '.join(f'U+{a:X}-{b:X}' for a, b in used)};\n"
                    f'  src: url("data:font/woff2;base64,{data}") format("woff2"); }}'
                )
