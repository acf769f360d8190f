"""The `catalog` command."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import typer
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from uxhooks.catalog import BRANDS, MANIFESTS, PALETTES, counts, manifest_named
from uxhooks.catalog.entries import Entry, main_colors
from uxhooks.cli.design_output import labelled_swatch, palette_table, swatch
from uxhooks.cli.options import JsonFlag
from uxhooks.cli.output import console, print_json, print_unpadded, say
from uxhooks.design.colors import contrast_ratio
from uxhooks.design.slots import TEXT_PAIRS

_SUMMARY_KEYS = ("summary", "character", "principle", "use_when", "why", "name")


def catalog(
    name: Annotated[str | None, typer.Argument(help="A manifest, such as palettes.")] = None,
    entry_id: Annotated[str | None, typer.Argument(metavar="ID", help="One entry.")] = None,
    search: Annotated[str | None, typer.Option(help="Only entries with these words.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """List, search and show the design catalogue."""
    if name is None:
        _overview(search, as_json)
        return
    manifest = manifest_named(name)
    if entry_id is not None:
        entry = manifest.by_id.get(entry_id) or manifest.names.exact(entry_id)
        _show(manifest.name, entry or manifest.get(entry_id), as_json)
        return
    found = manifest.search(search) if search else manifest.entries
    if as_json:
        print_json(found)
    else:
        _list({manifest.name: found})


def _overview(search: str | None, as_json: bool) -> None:
    found = {name: each.search(search) for name, each in MANIFESTS.items()} if search else None
    if as_json:
        print_json(found or counts())
    elif found:
        _list(found)
    else:
        for name, count in counts().items():
            print(f"{count:4}  {name}")
        say("List one with `uxhooks catalog NAME`, or search them all with --search.")


def _list(found: Mapping[str, Sequence[Entry]]) -> None:
    if not any(found.values()):
        say("Nothing matches. Try fewer or shorter words.")
    out = console()
    for manifest, entries in found.items():
        if entries and len(found) > 1:
            out.print(f"\n{manifest}", style="bold underline")
        width = max((len(entry["id"]) for entry in entries), default=0)
        for entry in entries:
            summary = str(next(filter(None, map(entry.get, _SUMMARY_KEYS))))
            blocks = Text().join(map(swatch, _swatch_colors(manifest, entry["id"])))
            line = Text.assemble((entry["id"].ljust(width), "bold"), " ", blocks, " ", summary)
            out.print(line, no_wrap=True, overflow="ellipsis")


def _swatch_colors(manifest: str, entry_id: str) -> list[str]:
    if manifest == PALETTES.name:
        colors = main_colors(PALETTES.by_id[entry_id])
        return [colors[role] for role in ("canvas", "ink", "primary", "accent")]
    return [BRANDS.by_id[entry_id]["colors"]["primary"]] if manifest == BRANDS.name else []


def _show(manifest: str, entry: Entry, as_json: bool) -> None:
    if as_json:
        print_json(entry)
        return
    shown: dict[str, object] = dict(entry)
    if manifest == PALETTES.name:
        modes = PALETTES.by_id[entry["id"]]["modes"]
        shown["modes"] = palette_table(modes)
        shown["contrast"] = {
            f"{text} on {background}": [
                f"{contrast_ratio(colors[text], colors[background]):.1f}:1 {mode}"
                for mode, colors in modes.items()
            ]
            for text, background in TEXT_PAIRS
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
