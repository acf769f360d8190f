"""Colour swatches for the terminal. Without colour support, only the hex codes are shown."""

from collections.abc import Mapping

from rich.table import Table
from rich.text import Text

from uxhooks.cli.output import console


def swatch(hex_code: str) -> Text:
    out = console()
    return Text("  ", style=f"on {hex_code}") if out.color_system and not out.no_color else Text()


def labelled_swatch(hex_code: str) -> Text:
    block = swatch(hex_code)
    return Text.assemble(block, " " if block else "", hex_code)


def palette_table(modes: Mapping[str, Mapping[str, str]]) -> Table:
    """A row for each role, and a column for each mode."""
    table = Table("", *modes, box=None, header_style="dim", pad_edge=False)
    for role in next(iter(modes.values())):
        table.add_row(role, *(labelled_swatch(colors[role]) for colors in modes.values()))
    return table
