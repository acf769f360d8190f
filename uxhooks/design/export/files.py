"""Decides which files to export and where, writes them, and says how the project loads them."""

import json
import os
import posixpath
from collections.abc import Collection, Mapping
from typing import NamedTuple

from uxhooks import catalog
from uxhooks.base.errors import UsageError
from uxhooks.base.files import read_text, resolve_inside, write_atomic
from uxhooks.base.validation import did_you_mean
from uxhooks.catalog.entries import TechStack
from uxhooks.design import checksum
from uxhooks.design.export import css
from uxhooks.design.export.design_md import design_md
from uxhooks.design.export.dtcg import design_tokens
from uxhooks.design.export.preview.fonts import font_weights
from uxhooks.design.export.tailwind_3 import theme_extension
from uxhooks.design.stacks import APP_FOLDERS, detect_stacks, tailwind_3_config
from uxhooks.design.system.roles import ROLE_USES
from uxhooks.project.tokens import DesignSystem, to_json

OPTIONAL_FORMATS = ("tailwind", "shadcn", "dtcg", "design-md")

_SYSTEM_FOLDER = ".ux/design-system"
_SCRIPTS = (".tsx", ".ts", ".jsx", ".js")
_RENDERERS = {
    "css": css.tokens_css,
    "tailwind": css.tailwind_css,
    "shadcn": css.shadcn_css,
    "dtcg": design_tokens,
}


class Plan(NamedTuple):
    paths: dict[str, str]  # by format, from the project's root
    stacks: list[TechStack]
    load: list[str]  # instructions for loading the files
    old_config: str | None  # the text of the config, where the project has Tailwind 3


def plan_files(
    root: str,
    system: DesignSystem,
    formats: Collection[str],
    out: str | None,
    pages: Collection[str],
) -> Plan:
    """`out` is one folder for everything, instead of the places that the stack expects.

    `pages` names the HTML pages, such as "preview".
    """
    detected = detect_stacks(root)
    stacks = catalog.TECH_STACKS.names.scan(system.stack)[0] or detected
    stacks = sorted(stacks, key=lambda each: -each["priority"])
    # A brief that says "react" does not deny the Tailwind that the project has installed.
    wanted = _parse_formats(formats).union(*(stack["outputs"] for stack in (*stacks, *detected)))
    main_stack, app, entry = _entry_point(root, stacks or [catalog.TECH_STACKS.get("html")])
    styles = posixpath.join(app, posixpath.dirname(main_stack["tokens_path"]))
    old_config = tailwind_3_config(root)
    places = {
        "css": (styles, "tokens.css"),
        "tailwind": (styles, "tokens.tailwind.css"),
        "shadcn": (styles, "tokens.shadcn.css"),
        "dtcg": (_SYSTEM_FOLDER, "design.tokens.json"),
        "design-md": ("", "DESIGN.md"),
        **{page: (_SYSTEM_FOLDER, f"{page}.html") for page in pages},
        "manifest": (_SYSTEM_FOLDER, "manifest.json"),
    }
    if old_config is not None and "tailwind" in wanted:
        places["tailwind3"] = (_SYSTEM_FOLDER, "tailwind.theme.js")
    paths = {
        kind: posixpath.join(folder if out is None else out, name)
        for kind, (folder, name) in places.items()
        if kind in wanted or kind not in OPTIONAL_FORMATS
    }
    if out is None:
        first_step = f"In {entry}, add: {main_stack['import']}"
    else:
        first_step = f"Load {paths['css']} before your own styles."
    theme_steps = _tailwind_4_steps(paths) if old_config is None else _tailwind_3_steps(paths)
    return Plan(paths, stacks, [first_step, *theme_steps, *_further_steps(system)], old_config)


def _parse_formats(formats: Collection[str]) -> set[str]:
    names = {name.strip().lower() for typed in formats for name in typed.split(",")}
    choices = (*OPTIONAL_FORMATS, "all")
    if unknown := sorted(names.difference(choices, ["css"])):
        raise UsageError(f"unknown format '{unknown[0]}'", did_you_mean(unknown[0], choices))
    if "shadcn" in names:
        names.add("tailwind")
    return set(OPTIONAL_FORMATS) if "all" in names else names


def _entry_point(root: str, stacks: list[TechStack]) -> tuple[TechStack, str, str]:
    """The first stack whose layout the project has, its folder, and the file that loads the tokens.

    shadcn's layout is that of Next.js, so in a Vite app it gives way to React's.
    """
    places = []
    for stack in stacks:
        app = _app_folder(root, stack)
        entry = posixpath.join(app, stack["import_in"])
        stem, extension = posixpath.splitext(entry)
        spellings = [stem + each for each in _SCRIPTS] if extension in _SCRIPTS else []
        for path in (entry, *spellings):
            if os.path.exists(os.path.join(root, path)):
                return stack, app, path
        if os.path.exists(os.path.join(root, app, stack["tokens_path"])):
            return stack, app, entry
        places.append((stack, app, entry))
    has_folder = (
        each for each in places if os.path.isdir(os.path.join(root, posixpath.dirname(each[2])))
    )
    return next(has_folder, places[0])


def _app_folder(root: str, stack: TechStack) -> str:
    folders = [each for app in APP_FOLDERS for each in (app, posixpath.join(app, "src"))]
    entry_folder = posixpath.dirname(stack["import_in"])
    for marker in filter(None, (stack["import_in"], entry_folder)):
        for folder in folders:
            if os.path.exists(os.path.join(root, folder, marker)):
                return folder
    return ""


def _tailwind_4_steps(paths: dict[str, str]) -> list[str]:
    steps = []
    if themes := [paths[kind] for kind in ("tailwind", "shadcn") if kind in paths]:
        steps.append(f'With Tailwind 4, @import {" and ".join(themes)} after "tailwindcss".')
    if "shadcn" in paths:
        steps.append("Remove shadcn's own :root, .dark and @theme inline colours, which would win.")
    return steps


def _tailwind_3_steps(paths: dict[str, str]) -> list[str]:
    """The entries are copied, because the linter can't read a config that imports them."""
    steps = []
    if "tailwind3" in paths:
        steps.append(f"Copy the entries of {paths['tailwind3']} into Tailwind's theme.extend.")
    if "shadcn" in paths:
        steps.append(
            f"Load {paths['shadcn']} too, and remove shadcn's own :root and .dark colours."
        )
    return steps


def _further_steps(system: DesignSystem) -> list[str]:
    steps = []
    wanted = (("dir", "rtl", system.direction), ("data-theme", "dark", system.theme))
    if attributes := [f'{name}="{value}"' for name, value, given in wanted if value == given]:
        steps.append(f"Set {' and '.join(attributes)} on <html>.")
    weights = font_weights(system)
    faces = (f"{name} ({', '.join(map(str, used))})" for name, used in weights.items())
    return [*steps, f"Load the fonts: {', '.join(faces)}."] if weights else steps


def write_files(
    root: str, system: DesignSystem, plan: Plan, pages: Mapping[str, str]
) -> dict[str, str]:
    """Returns each format's outcome: created, updated, unchanged, or kept (the user's own file)."""
    locations = {kind: resolve_inside(root, path) for kind, path in plan.paths.items()}
    contents = {kind: render(system) for kind, render in _RENDERERS.items() if kind in plan.paths}
    contents |= pages
    if plan.old_config is not None:
        contents["tailwind3"] = theme_extension(system, with_shadcn="shadcn" in plan.paths)
        contents["shadcn"] = css.shadcn_3_css(system, as_channels="hsl(var(" in plan.old_config)
    if "design-md" in plan.paths:
        contents["design-md"] = design_md(system, with_shadcn="shadcn" in plan.paths)
    contents["manifest"] = _manifest_json(system, plan)
    return {kind: _write(locations[kind], checksum.insert(contents[kind])) for kind in plan.paths}


def _manifest_json(system: DesignSystem, plan: Plan) -> str:
    """What an assistant needs to build with the system."""
    content = {
        "notice": css.NOTICE,
        "format": 1,
        # The directions are no part of the system, and a clone cannot write them again.
        "files": {kind: path for kind, path in plan.paths.items() if kind != "directions"},
        "variables": css.color_variables(system, "light") | css.scale_variables(system),
        "dark_variables": css.color_variables(system, "dark"),
        "color_uses": {f"--color-{name}": use for name, use in ROLE_USES.items()},
        "conventions": [text for stack in plan.stacks for text in stack["conventions"]],
        "system": to_json(system),
    }
    return json.dumps(content, indent=2, ensure_ascii=False) + "\n"


def _write(location: str, content: str) -> str:
    action = "created"
    if os.path.exists(location):
        try:
            existing = read_text(location)
        except UsageError:  # unreadable, so not a file that we wrote
            return "kept"
        if not checksum.matches(existing):
            return "kept"
        if checksum.stored_in(existing) == checksum.stored_in(content):
            return "unchanged"
        action = "updated"
    write_atomic(location, content)
    return action
