"""Shows colours and recommendations in the terminal."""

from collections.abc import Mapping, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from uxhooks.base.errors import warn
from uxhooks.base.escape import for_terminal
from uxhooks.catalog.entries import FONT_ROLES, Named, PageSection, Summarized, TypePair
from uxhooks.cli.output import console, print_unpadded, say
from uxhooks.design.parsed_brief import Understood
from uxhooks.design.recommender import Recommendation
from uxhooks.design.synthesis.axes import AXIS_ENDS
from uxhooks.design.synthesis.synthesizer import Synthesis

_GAUGE_WIDTH = 20
_FIELD_LABELS = {
    "audience": "audience, leaning",
    "forbidden": "rules out",
    "primary_goal": "goal",
    "reference_brands": "learn from",
    "region": "region with script",
}


def swatch(hex_code: str) -> Text:
    """Empty where the terminal shows no colour."""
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


def print_recommendation(result: Recommendation) -> None:
    industry, palette, pattern = result["industry"], result["palette"], result["landing_pattern"]
    rows: dict[str, RenderableType] = {
        "Read as": Text("\n".join(understood_lines(result["understood"]))),
        "Industry": f"{industry['name']}. {industry['character']}" if industry else "",
        "Style": _described(result["style"]),
        "Palette": Group(_described(palette), palette_table(palette["modes"])),
        "Type": Group(_described(result["type_pair"]), _families(result["type_pair"])),
        "Motion": _names(result["motion"]),
        "Components": _names(result["components"]),
        "Sections": _names(pattern["sections"]) if pattern else "",
        "Exemplars": _names(result["brand_exemplars"]),
        "Guardrails": ", ".join(rule["id"] for rule in result["guardrails"]),
        "Directions": _directions(result),
    }
    _print(rows, result)


def print_understood(understood: Sequence[Understood]) -> None:
    if understood:
        say("\n".join(["Read as:", *(f"  {line}" for line in understood_lines(understood))]))


def understood_lines(understood: Sequence[Understood]) -> list[str]:
    """A line for each phrase, such as `"resturant": industry restaurant`."""
    meanings: dict[str, list[str]] = {}
    for each in understood:
        label = _FIELD_LABELS.get(each["field"], each["field"].replace("_", " "))
        meanings.setdefault(each["text"], []).append(f"{label} {each['value']}")
    return [for_terminal(f'"{text}": {", ".join(own)}') for text, own in meanings.items()]


def _directions(result: Recommendation) -> str:
    lines = [
        f"{number}. {', '.join(ids.values())}{' (shown)' * (number == result['direction'])}"
        for number, ids in enumerate(result["directions"], 1)
    ]
    return "\n".join([*lines, "Choose with --direction N."]) if len(lines) > 1 else ""


def print_synthesis(result: Synthesis) -> None:
    axes, tokens = Table.grid(padding=(0, 1)), result["style"]["tokens"]
    for name, value in result["axes"].items():
        place = round(value * _GAUGE_WIDTH)
        gauge = "-" * place + "o" + "-" * (_GAUGE_WIDTH - place)
        low, high = AXIS_ENDS[name]
        axes.add_row(name, f"{value:.2f}", f"{low:>12} {gauge} {high}")
    rows: dict[str, RenderableType] = {
        "Read as": Text("\n".join(understood_lines(result["understood"]))),
        "Mode": result["mode"],
        "Axes": axes,
        "Palette": palette_table(result["palette"]["modes"]),
        "Type": _families(result["type_pair"]),
        "Scales": f"text from {tokens['base_font_px']}px by {tokens['scale_ratio']}, "
        f"spacing in {tokens['space_unit_px']}px, radius {tokens['radius_px']}px",
        "Motion": _names(result["motion"]) or "none",
    }
    _print(rows, result)


def _print(rows: dict[str, RenderableType], result: Recommendation) -> None:
    """Print the rows that are not empty, then the result's reasons and warnings."""
    table = Table.grid(padding=(1, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(max_width=88)
    for label, content in rows.items():
        if content:
            table.add_row(label, content)
    table.add_row("Why", "\n".join(map(for_terminal, result["rationale"])))
    print_unpadded(console(), table)
    for warning in result["warnings"]:
        warn(warning)


def _described(entry: Summarized) -> Text:
    return Text.assemble((entry["name"], "bold"), f". {entry['summary']}")


def _families(pair: TypePair) -> str:
    return ", ".join(f"{role}: {pair[role]['family']}" for role in FONT_ROLES)


def _names(entries: Sequence[Named | PageSection]) -> str:
    return ", ".join(entry["name"] for entry in entries)
