"""The `catalog` command."""

from typing import Annotated

import typer
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from uxhooks import catalog as manifests
from uxhooks.catalog import Entry
from uxhooks.catalog.words import names_in
from uxhooks.cli.options import JsonFlag
from uxhooks.cli.output import console, print_json, print_unpadded, say
from uxhooks.cli.swatches import labelled_swatch, palette_table, swatch
from uxhooks.color import contrast
from uxhooks.color.hues import color_of
from uxhooks.design.constraints import TEXT_PAIRS

_GIST_KEYS = ("summary", "character", "principle", "use_when", "why", "name")


def catalog(
    name: Annotated[str | None, typer.Argument(help="A manifest, such as palettes.")] = None,
    entry_id: Annotated[str | None, typer.Argument(metavar="[ID]", help="One entry.")] = None,
    search: Annotated[str | None, typer.Option(help="Only entries with these words.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """List, search and show the design catalogue."""
    if name is None:
        _overview(search, as_json)
        return
    manifest = manifests.manifest_named(name)
    if entry_id is not None:
        entry = manifests.find(manifest, entry_id) or names_in(manifest).exact(entry_id)
        _show(entry or manifests.get(manifest, entry_id), as_json)
        return
    found = manifests.search(manifest, search) if search else manifests.entries(manifest)
    if as_json:
        print_json(found)
    else:
        _list({manifest: found})


def _overview(search: str | None, as_json: bool) -> None:
    if search:
        found = {name: manifests.search(name, search) for name in manifests.MANIFESTS}
        if as_json:
            print_json(found)
        else:
            _list(found)
    elif as_json:
        print_json(manifests.counts())
    else:
        for name, count in manifests.counts().items():
            print(f"{count:4}  {name}")
        say("List one with `uxhooks catalog NAME`, or search them all with --search.")


def _list(found: dict[str, list[Entry]]) -> None:
    if not any(found.values()):
        say("Nothing matches. Try fewer or shorter words.")
    out = console()
    for manifest, entries in found.items():
        if entries and len(found) > 1:
            out.print(f"\n{manifest}", style="bold underline")
        width = max((len(entry["id"]) for entry in entries), default=0)
        for entry in entries:
            gist = next(entry[key] for key in _GIST_KEYS if key in entry)
            blocks = Text().join(map(swatch, _main_colors(entry)))
            line = Text.assemble((entry["id"].ljust(width), "bold"), " ", blocks, " ", gist)
            out.print(line, no_wrap=True, overflow="ellipsis")


def _main_colors(entry: Entry) -> list[str]:
    if "modes" in entry:
        colors = next(iter(entry["modes"].values()))
        return [colors[role] for role in ("canvas", "ink", "primary", "accent")]
    return [entry["colors"]["primary"]] if "colors" in entry else []


def _show(entry: Entry, as_json: bool) -> None:
    if as_json:
        print_json(entry)
        return
    shown: dict[str, object] = dict(entry)
    if "modes" in entry:
        shown["modes"] = palette_table(entry["modes"])
        shown["contrast"] = {
            f"{text} on {ground}": [
                f"{contrast(color_of(colors[text]), color_of(colors[ground])):.1f}:1 {mode}"
                for mode, colors in entry["modes"].items()
            ]
            for text, ground in TEXT_PAIRS
        }
    print_unpadded(console(), _render(shown))


def _render(value: object) -> RenderableType:
    if isinstance(value, Table):
        return value
    if isinstance(value, dict):
        table = Table.grid(padding=(0, 2))
        table.add_column(style="dim", no_wrap=True)
        table.add_column(max_width=88)
        for key, item in value.items():
            table.add_row(key, _render(item))
        return table
    if isinstance(value, list):
        if all(len(str(item).split()) < 4 for item in value):
            return ", ".join(map(str, value))
        return Group(*map(_render, value))
    if isinstance(value, str) and len(value) == len("#rrggbb") and value.startswith("#"):
        return labelled_swatch(value)
    return "unknown" if value is None else str(value)
