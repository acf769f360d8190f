"""The colour schemes that a page has, and which of them the project ever switches on."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.lint.styles.paint_rules import Switch

if TYPE_CHECKING:
    from uxhooks.lint.styles.page_sheets import PageSheets
    from uxhooks.lint.themes.theme import LibraryTheme

MAX_THEMES = 6
# Where the code that changes the theme is looked for, besides a page's own scripts and layouts.
SWITCHING_FILES = (  # the look-ahead skips the folders, which makes it twice as quick
    r"(?i)/(?=[^/]*+(?:/index[^/]*+)?$)"
    r"(?:[^/]*?(?:theme|dark|mode|scheme|appearance|settings|header|nav|provider|layout)|app\.)"
    r"[^/]*(?:/index)?(?<!\.d)\.(?:[jt]sx?|vue|svelte|astro)$"
)
_ROOT = r"(?:documentElement|[bB]ody|[rR]oot|[hH]tml)\w*['\"]?\)?!?\??"
_ROOT_CONDITION = r"<html\b[^<>]*\bclass(?:Name)?=\{[^<>]*(?:\?|&&)\s*"
_CHOSEN_THEME = r"\s*[\w$.]*(?i:theme|mode|scheme)"  # a store in another file may hold its values
_TOGGLES = (
    r"\bsetTheme\((?!theme\))|[tT]oggle(?:Theme|Mode|Dark)|\{[^{}]*\bsetTheme\b[^{}]*\} = use"
)
_PROVIDERS_ATTRIBUTE = r"""<\w*Themes?Provider\b[^>]*\battribute=["']([\w-]+)"""
_LIBRARIES = (
    r"\buse(?:Dark|ColorMode)\(|<ModeWatcher\b|\$colorMode|<\w*Themes?Provider\b[^>]*attribute="
)


class Scheme(NamedTuple):
    name: str = ""  # none for the page as it is written
    prefers_dark: bool = False
    switch: Switch | None = None  # what is put on the root
    replaces: tuple[Switch, ...] = ()  # and what is taken off it
    mode: str = ""  # of the library's theme, unless it is the first


def schemes_of(
    sheets: PageSheets, has_dark_classes: bool, root: Iterable[tuple[str, str]]
) -> list[Scheme]:
    """`root` holds the classes and attributes that are written on `<html>` and `<body>`."""
    found, written = [Scheme()], set(root)
    if (
        (has_dark_classes and not sheets.dark_selector)
        or sheets.meta_scheme
        or any(
            each.sheet["paint"]["follows_system"] or "color-scheme" in "".join(each.media)
            for each in sheets.loaded
        )
    ):
        found.append(Scheme("dark", prefers_dark=True))
    for switch in sheets.switches[:MAX_THEMES]:
        rivals = tuple(each for each in sheets.switches if each[1] == switch[1])
        if switch[1:] not in written:
            # `data-dark-mode="true"` has its name in the attribute.
            name = switch[1].removeprefix("data-") if switch[2] == "true" else switch[2]
            found.append(Scheme(name, "dark" in switch[2], switch, rivals))
        elif len(rivals) == 1:
            found.append(Scheme("light" if "dark" in switch[2] else "default", False, None, rivals))
    return _with_modes(found, sheets.library) if sheets.library else found


def _with_modes(own: list[Scheme], library: LibraryTheme) -> list[Scheme]:
    """A library's mode goes with the project's scheme of that name, or else is one of its own."""
    first, *others = library.modes.values()
    switched = {each.name: each for each in own if each.switch}
    found = [Scheme(prefers_dark=first.is_dark)]
    for mode in others:
        scheme = switched.get(mode.name) or Scheme(mode.name, mode.is_dark)
        found.append(scheme._replace(mode=mode.name))
    return found if others else own


def is_used(scheme: Scheme, switches: list[Switch], scripts: list[str]) -> bool:
    """Whether users can get the scheme, going by the text of the scripts that may switch it."""
    if forced := _search(r"""forcedTheme=\{?["'](\w+)""", scripts):
        return _is_named(scheme, forced[1], switches)
    initial = _search(r"""<\w+[^<>]*\bdefault(?:Theme|Mode)=\{?["'](light|dark)\b""", scripts)
    if initial and not _search(_TOGGLES, scripts):
        return _is_named(scheme, initial[1], switches)
    has_library = bool(_search(_LIBRARIES, scripts))
    named = _search(_PROVIDERS_ATTRIBUTE, scripts)
    used = [
        switch
        for switch in switches
        if (has_library and switch[2] in ("light", "dark") and (not named or named[1] == switch[1]))
        or _is_set(switch, scripts)
    ]
    if scheme.switch:
        return scheme.switch in used
    can_undo = has_library or any(_is_undone(switch, scripts) for switch in switches)
    if scheme.replaces:
        return can_undo
    # With no switch on the root, a page is seen only before its script has run.
    if {"light", "dark"} <= {value for _, _, value in used}:
        return False
    return can_undo or not any(_is_set_at_once(switch, scripts) for switch in used)


@lru_cache(maxsize=256)
def variables_set_by(script: str) -> frozenset[str]:
    return frozenset(re.findall(r"""setProperty\(\s*["'`](--[\w-]+)["'`]""", script))


def _is_named(scheme: Scheme, name: str, switches: list[Switch]) -> bool:
    if scheme.switch:
        return scheme.switch[2] == name
    is_written_alone = not scheme.replaces and not scheme.prefers_dark
    return is_written_alone and all(value != name for _, _, value in switches)


def _setter(name: str) -> str:
    if name == "class":
        return (
            rf"{_ROOT}\.(?:classList\.(?:add|toggle|replace)\(|className\s*=|(?:add|toggle)Class\()"
        )
    key = re.sub(r"-(\w)", lambda letter: letter[1].upper(), name.removeprefix("data-"))
    return rf"""(?:(?:setAttribute|attr)\(\s*["']{name}["']\s*,|dataset\.{key}\s*=(?!=))"""


def _is_set(switch: Switch, scripts: list[str]) -> bool:
    _, name, value = switch
    quoted = rf"""["'`]{re.escape(value)}["'`]"""
    naming = [text for text in scripts if value in text and _search_one(quoted, text)]
    if name == "class" and _search(_ROOT_CONDITION + quoted, naming):
        return True
    another = rf"""\s*(?!{quoted})["'][\w-]*["']\s*[);]"""
    if _search(f"{_setter(name)}(?!{another})", naming):
        return True
    return bool(naming and _search(_setter(name) + _CHOSEN_THEME, scripts))


def _is_set_at_once(switch: Switch, scripts: list[str]) -> bool:
    """Whether a script sets it by name, in a statement with no `if` just before it."""
    setter = rf"""{_setter(switch[1])}\s*["']{re.escape(switch[2])}["']"""
    return any(
        not re.search(r"\bif\b|&&|\?", text[max(call.start() - 160, 0) : call.start()])
        for text in scripts
        if switch[2] in text and _search_one(setter, text)
        for call in re.finditer(setter, text)
    )


def _is_undone(switch: Switch, scripts: list[str]) -> bool:
    _, name, value = switch
    if name == "class":
        change = r"\.(?:classList\.(?:remove|toggle|replace)|(?:remove|toggle)Class)\([^)]*"
        return bool(_search(_ROOT + change + re.escape(value), [s for s in scripts if value in s]))
    other = rf"""{_setter(name)}(?!\s*["']{re.escape(value)}["']\s*[);\n])"""
    return bool(_search(rf"""removeAttribute\(["']{name}|{other}""", scripts))


def _search(pattern: str, scripts: list[str]) -> re.Match[str] | None:
    return next(filter(None, (_search_one(pattern, text) for text in scripts)), None)


@lru_cache(maxsize=1024)
def _search_one(pattern: str, text: str) -> re.Match[str] | None:
    """Every file of a package asks about the same scripts."""
    return re.search(pattern, text)
