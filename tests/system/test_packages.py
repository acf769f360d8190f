"""Adopting a monorepo's looks, each for its own package."""

import pytest

from uxhooks.project.layout import MASTER_NAME, master_name
from uxhooks.project.system import parse_master

SHOP = ":root { --ink: #111a14; --paper: #fbfaf5; --brand: #1f6f4a; --radius: 6px }"
DOCS = ":root { --ink: #14111a; --paper: #f5f7fb; --brand: #b3341f; --radius: 12px }"
CARD = ".card { border-color: %s; border-radius: %s; }"


@pytest.fixture
def monorepo(repo):
    files = {"package.json": "{}", "apps/shop/a.html": "<p>Shop</p>"}
    for name, theme in (("shop", SHOP), ("docs", DOCS)):
        files |= {f"apps/{name}/package.json": "{}", f"apps/{name}/theme.css": theme}
    repo.commit("Start", files)
    return repo


def system_at(repo, name):
    return parse_master(repo.read(name))


def drift(repo, *flags):
    found = repo.ux_json("lint", *flags)["findings"]
    return [(f["file"], f["rule_id"]) for f in found if f["rule_id"].startswith("off-system")]


def test_a_path_adopts_one_package_and_holds_only_its_files(monorepo):
    saved = monorepo.ux_json("persist", "save", "--from-code", "docs", cwd="apps")

    assert saved["path"] == master_name("apps/docs")
    assert system_at(monorepo, saved["path"]).colors["brand"].light == "#b3341f"
    assert monorepo.ux_json("persist", "list")["packages"] == [saved["path"]]
    card = CARD % ("#2255cc", "20px")
    monorepo.stage({"apps/docs/card.css": card, "apps/docs-old/card.css": card})
    monorepo.git("add", ".ux")
    expected = [("apps/docs/card.css", f"off-system-{kind}") for kind in ("color", "radius")]
    assert drift(monorepo) == drift(monorepo, "--staged") == expected


def test_without_a_path_no_themes_are_merged(monorepo):
    saved = monorepo.ux_json("persist", "save", "--from-code")

    assert [each["path"] for each in (saved, *saved["packages"])] == [
        MASTER_NAME,
        master_name("apps/docs"),
    ]
    assert system_at(monorepo, MASTER_NAME).radii == {"base": 6}
    assert drift(monorepo) == []
    monorepo.write("apps/docs/card.css", CARD % ("currentColor", "6px"))
    monorepo.write("apps/shop/card.css", CARD % ("currentColor", "6px"))
    assert drift(monorepo) == [("apps/docs/card.css", "off-system-radius")]


@pytest.mark.parametrize("args", [["--from-code", ".."], ["--from-code", "nowhere"], ["apps/docs"]])
def test_a_wrong_path_is_named(monorepo, args):
    assert args[-1] in monorepo.ux("persist", "save", *args, status=2).stderr
    assert not (monorepo.path / ".ux/design-system").exists()


def test_a_theme_file_may_have_any_name_and_its_scales_are_named(repo):
    repo.write(
        "src/_look.scss",
        """$hues: (sea: #1d70b8, ink: #111827, paper: #fffdf8);
        $radii: (sm: 4px, lg: .75rem);
        $font-sizes: (sm: 14px);
        $shadows: (card: 0 1px 2px #0003);""",
    )

    (warning,) = repo.ux_json("persist", "save", "--from-code")["warnings"]

    system = system_at(repo, MASTER_NAME)
    assert list(system.colors) == ["hues-sea", "hues-ink", "hues-paper"]
    assert system.radii == {"sm": 4, "lg": 12}
    assert warning.endswith(": $font-sizes-sm, $shadows-card")


def test_sass_maps_are_read_and_what_cannot_be_is_named(repo):
    repo.write(
        "scss/settings/_look.scss",
        """$sea: #1d70b8;
        $palette: (
          "blue": ("primary": $sea, "tint": rgb(86, 148, 202)), // the main hue
          red: #ca3535,
        ) !default;
        $link-colour: shade($sea, 10%);
        $pill-radius: calc(infinity * 1px);
        $half-radius: 50%;""",
    )

    (warning,) = repo.ux_json("persist", "save", "--from-code")["warnings"]

    system = system_at(repo, MASTER_NAME)
    assert {name: shades.light for name, shades in system.colors.items()} == {
        "sea": "#1d70b8",
        "palette-blue-primary": "#1d70b8",
        "palette-blue-tint": "#5694ca",
        "palette-red": "#ca3535",
    }
    assert system.radii == {"pill": 9999}
    assert warning.endswith(": $link-colour, $half-radius")


@pytest.mark.parametrize("name", ["primary", "ocean"])
def test_an_adopted_error_colour_never_becomes_the_primary(repo, name):
    colors = f'$theme-colors: ("{name}": #0b5cad, "danger": #b00020, "light": #f8f9fa);'
    repo.write("_variables.scss", colors)
    repo.ux("persist", "save", "--from-code")
    repo.ux("generate")

    tokens = (repo.path / "css/tokens.css").read_text()
    assert "--color-primary: #0b5cad;" in tokens
    assert "--color-danger: #b00020;" in tokens
