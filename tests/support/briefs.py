"""Checks briefs against their expectations, which are written as in tests/design/briefs.tsv.

`python -m tests.support.briefs FILE` shows how each brief in FILE was read, and counts the errors.
A line without expectations is only shown. `--wrong` leaves out the briefs that were read rightly.
"""

import argparse
from collections import Counter
from pathlib import Path

from uxhooks.catalog.entries import main_colors, main_mode
from uxhooks.color.hues import hue_name
from uxhooks.design import Brief, recommend
from uxhooks.design.brief_parser import parse_brief


def read_cases(path):
    """Each line's brief and expectations."""
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    return [line.partition("\t")[::2] for line in lines if line and line != "brief\texpected"]


def facts_about(sentence):
    """What a result shows, by the names that the expectations use."""
    result, parsed = recommend(Brief(sentence=sentence)), parse_brief(Brief(sentence=sentence))
    colors, scripts = main_colors(result["palette"]), set(parsed.wanted("script")) - {"latin"}
    hues = {hue_name(colors[role]) for role in ("primary", "accent", "canvas")}
    return {
        "industry": [result["picks"]["industry"] or "none"],
        "type": [result["picks"]["ui_type"]],
        "tone": [*parsed.tones, *parsed.wanted("temperature")],
        "script": scripts & set(result["type_pair"]["scripts"]) if scripts else ["latin"],
        "theme": ["dark"] if parsed.theme == main_mode(result["palette"]) == "dark" else ["auto"],
        "hue": [hue_name(colors["primary"])],
        "shows": hues,
        "primary": [colors["primary"]],
        "accent": [colors["accent"]],
        "brand": [brand["id"] for brand in parsed.brands],
        "stack": [stack["id"] for stack in parsed.stacks],
        "pattern": [(result["landing_pattern"] or {}).get("id")],
        "has": [each.value for each in parsed.constraints if each.wanted],
        "not": [each.value for each in parsed.constraints if not each.wanted],
        "warns": " ".join(result["warnings"]),
        "understood": result["understood"],
    }


def unmet(facts, expected):
    def holds(name, values):
        if name == "lacks":
            return values not in facts["has"]
        if name == "quiet":
            return not facts["warns"]
        return any(value in facts[name] for value in values.split("|"))

    return [each for each in expected.split() if not holds(*each.partition("=")[::2])]


def kind_of_warning(text):
    if not text:
        return "silent"
    is_doubt = "the industry" in text or "No industry" in text
    return "industry doubted" if is_doubt else "other warning"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--wrong", action="store_true")
    args = parser.parse_args()
    counts = Counter()
    for sentence, expected in read_cases(args.file):
        facts = facts_about(sentence)
        failed = unmet(facts, expected)
        verdict = "wrong" if failed else "right" if expected else "unlabelled"
        counts[f"{verdict}, {kind_of_warning(facts['warns'])}"] += 1
        if failed or not args.wrong:
            read = "; ".join("{text}: {field} {value}".format(**e) for e in facts["understood"])
            print(*filter(None, (f"{verdict.upper()} {sentence}", *failed, read)), sep="\n    ")
            if facts["warns"]:
                print(f"    ! {facts['warns']}")
    print(*(f"{count} {name}" for name, count in sorted(counts.items())), sep="; ")


if __name__ == "__main__":
    main()
