"""MASTER.md: saving, reading it as people edit it, pages, and adoption from code."""

import os
import subprocess
import sys

import pytest

from tests.support.systems import UNLIKE_BRIEFS, set_color, system_for
from uxhooks.base.errors import UsageError
from uxhooks.design import Brief
from uxhooks.design.master.render import render_master
from uxhooks.design.master.store import page_path
from uxhooks.project import find_project
from uxhooks.project.system import MASTER_NAME, active_picks, load_system, parse_master

PALETTE = "| Colour | Light | Dark |\n| --- | --- | --- |\n"


def system_in(sandbox):
    return load_system(find_project(str(sandbox.path)))


@pytest.mark.parametrize(
    "brief", [*UNLIKE_BRIEFS.values(), Brief(forbidden="<b>*x*</b> | `y` & <!-- \\z, ## Do")]
)
def test_what_is_written_reads_back_equal(brief):
    system = system_for(brief)
    assert parse_master(render_master(system)) == system


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace(" | ", "   |  ").replace("| ---", "| ------").encode(),
    ],
)
def test_another_editor_or_a_formatter_is_not_an_edit(saved, resave):
    before = system_in(saved)
    saved.write(MASTER_NAME, resave(saved.read(MASTER_NAME)))
    assert system_in(saved) == before
    assert saved.ux_json("persist", "load")["edited"] is False


def test_tables_are_read_as_people_type_them():
    system = parse_master(
        "# Ours\n\nColor | Dark | Light\n:-- | -- | --\n**Brand Red** | | RGB(200, 0, 0)\n\n"
        "| --color-sea | navy | `#0AF` |\n<!-- | old | red | red | -->\n```\n| code | x |\n```\n"
        "## Forbidden things\n* no glass,\n  ever\n"
    )
    assert system.colors == {"brand-red": ("#c80000", "#c80000"), "sea": ("#00aaff", "#000080")}
    assert system.forbidden == ("no glass, ever",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PALETTE + "| ink | #12 | #fff |", ":3: ink: '#12' is not a colour"),
        (PALETTE + "| ink | #000 |\n| ink | #111 |", ":4: the colour ink is given twice"),
        (PALETTE + "| a}b | #000 |", ":3: the row: 'a}b' is not a token's name"),
        ("| Space | Value |\n|-|-|\n| 1 | 1,5rem |", ":3: 1: '1,5rem' is not a length"),
        ("| Font | Family |\n|-|-|\n| body | </style> |", "is not a font family"),
        ("| Shadow | Value |\n|-|-|\n| raised | url(//a) |", "is not a shadow"),
        ("---\ndirection: up\n---", ":2: direction cannot be 'up'"),
        ("Note\n\n<!-- old\n\n" + PALETTE, ":3: a code block or comment is never closed"),
        ("```css\n" + PALETTE, ":1: a code block or comment is never closed"),
        ("\n<<<<<<< HEAD\n", ":2: an unresolved merge"),
    ],
)
def test_a_bad_value_is_named_with_its_line(text, message):
    with pytest.raises(UsageError) as caught:
        parse_master(text)
    assert message in str(caught.value)


def test_the_same_input_gives_the_same_bytes_on_another_day(saved):
    master = saved.path / MASTER_NAME
    first = master.read_bytes()
    master.unlink()
    assert saved.ux_json("persist", "save")["action"] == "created"
    os.utime(saved.path / ".ux/last-recommendation.json", (2e9, 2e9))
    assert saved.ux_json("persist", "save")["action"] == "unchanged"
    assert master.read_bytes() == first


def test_edits_survive_every_save_but_a_forced_one(saved):
    set_color(saved, "primary", "#123456")
    edited = saved.read(MASTER_NAME)
    assert saved.ux_json("persist", "save")["action"] == "kept"
    saved.ux("recommend", "--industry", "law firm")
    assert "--force" in saved.ux("persist", "save", status=2).stderr
    assert saved.read(MASTER_NAME) == edited
    assert saved.ux_json("persist", "save", "--force")["version"] == 2
    [backup] = (saved.path / ".git/uxhooks/backups").iterdir()
    assert backup.read_text(encoding="utf-8") == edited


def test_another_clone_stamps_commits_with_the_same_picks(saved, tmp_path):
    picks = find_project(str(saved.path)).read_last("recommendation")["picks"]
    saved.git("add", MASTER_NAME)
    saved.commit("Add the design system")
    saved.git("clone", ".", str(tmp_path / "clone"))
    assert active_picks(find_project(str(tmp_path / "clone"))) == picks


def test_pages_are_listed_without_touching_edits(saved):
    set_color(saved, "primary", "#123456")
    saved.write(MASTER_NAME, saved.read(MASTER_NAME).replace("## Pages", "## Pages\nBlog next."))
    saved.ux("persist", "save", "--page", "Pricing Plans")
    assert "Blog next." in saved.read(MASTER_NAME)
    assert "(pages/pricing-plans.md)" in saved.read(MASTER_NAME)
    assert system_in(saved).colors["primary"].light == "#123456"
    assert saved.ux_json("persist", "list")["pages"] == ["pricing-plans"]
    assert "# Pricing plans" in saved.ux("persist", "load", "--page", "pricing-plans").stdout


@pytest.mark.parametrize("name", ["../MASTER", "/tmp/x", "a/b", "a\\b", "..", "", "nul", "c:x"])
def test_a_page_name_cannot_leave_its_folder(name):
    with pytest.raises(UsageError):
        page_path(name)


def test_a_linked_folder_cannot_lead_a_save_out_of_the_project(saved, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (saved.path / ".ux/design-system/pages").symlink_to(outside)
    saved.ux("persist", "save", "--page", "home", status=2)
    assert not list(outside.iterdir())


def test_each_missing_step_is_named(repo):
    assert "uxhooks recommend" in repo.ux("persist", "save", status=2).stderr
    assert "persist save" in repo.ux("persist", "load", status=2).stderr
    assert "theme files" in repo.ux("persist", "save", "--from-code", status=2).stderr
    repo.write(".ux/last-recommendation.json", '{"style": 3}')
    assert "recommend` again" in repo.ux("generate", status=2).stderr


def test_from_code_reads_a_plain_stylesheet_too(repo):
    repo.write("style.css", "body { color: #222; font-family: Lora, serif } .tag { color: red }")
    repo.ux("persist", "save", "--from-code")
    assert system_in(repo).colors == {"ink": ("#222222", "#222222")}
    assert system_in(repo).font_families == ("Lora",)


def test_from_code_adopts_a_theme_and_it_is_then_no_tell(repo):
    repo.write(
        "app/globals.css",
        ":root { --background: 0 0% 100%; --foreground: #111; --primary: #6366f1;\n"
        '  --radius: 0.5rem; --font-sans: "Inter", sans-serif; --font-weight-bold: 700; }\n'
        ".dark { --background: 0 0% 0%; --foreground: #eee; }\n",
    )
    repo.write("tailwind.config.js", "export default {theme: {extend: {colors: {sea: '#08a'}}}}")
    assert repo.ux_json("lint", "app/globals.css")["findings"]
    repo.ux("persist", "save", "--from-code")
    system = system_in(repo)
    assert system.colors["background"] == ("#ffffff", "#000000")
    assert system.colors["sea"].light == "#0088aa"
    assert (system.font_families, system.radii) == (("Inter",), {"base": 8})
    written = [file["path"] for file in repo.ux_json("generate")["files"]]
    assert repo.ux_json("lint", "app/globals.css", *written)["findings"] == []


@pytest.mark.parametrize("others", ["", ", sea: '#08a', sand: '#eda', moss: '#482'"])
def test_from_code_finds_the_variables_that_a_theme_uses_in_a_style_block(repo, others):
    colors = f"primary: 'var(--my-primary)'{others}"
    repo.write("tailwind.config.js", "export default {theme: {colors: {" + colors + "}}}")
    repo.write("src/Head.astro", "<style is:inline>:root { --my-primary: #0161ef }</style>")
    repo.write("src/Chart.vue", "<style>:root { --bar: #f00 }</style>")
    repo.ux("persist", "save", "--from-code")
    assert system_in(repo).colors["primary"].light == "#0161ef"
    assert "bar" not in system_in(repo).colors


@pytest.mark.parametrize(
    ("rule", "light"),
    [
        ("@media (prefers-color-scheme: light) { :root { --page: #eee } }", "#eeeeee"),
        ("html[data-theme='light'] { --page: #eee }", "#eeeeee"),
        (".card.light { --page: #eee }", "#111111"),
    ],
)
def test_from_code_reads_a_theme_that_is_dark_first(repo, rule, light):
    repo.write("app.css", ":root { --page: #111; --panel: var(--page); --go: #0a6 }" + rule)
    repo.ux("persist", "save", "--from-code")
    colors = system_in(repo).colors
    assert colors["page"] == colors["panel"] == (light, "#111111")


def test_from_code_adopts_loaded_fonts_and_without_a_theme_the_repeated_colours(repo):
    repo.write("package.json", '{"devDependencies": {"tailwindcss": "^3.4.0"}}')
    repo.write("app/fonts.ts", 'import { DM_Sans as Body } from "next/font/google"; Body({})')
    address = "https://fonts.googleapis.com/css2?family=Young+Serif&family=Lora:wght@400"
    repo.write("index.html", f'<link rel="stylesheet" href="{address}">')
    buttons = '<b className="bg-blue-600 text-[#112233] border-white" />' * 3
    repo.write("app/page.tsx", f'export default () => <p className="bg-red-500">{buttons}</p>')
    repo.ux("persist", "save", "--from-code")
    system = system_in(repo)
    assert system.font_families == ("DM Sans", "Young Serif", "Lora")
    assert list(system.colors) == ["blue-600", "blue-112233", "white"]
    assert system.colors["blue-600"].light == "#2563eb"


def test_a_note_with_a_bar_below_a_table_is_no_row():
    rows = "ink | #111 | #eee\n\n| sea | #08a | #08a |\n"
    note = "\nAsk Sales | Support before you change these.\n"
    assert list(parse_master(PALETTE + rows + note).colors) == ["ink", "sea"]


@pytest.mark.parametrize(
    "prose",
    [
        "Never leave `<!--` in a template.",
        "A lone <!-- in a sentence is text.\n",
        "```html\n<!-- unclosed in a sample\n```",
        "````md\n```\n````",
        "~~~\n```\n~~~",
        "<details>\n<summary>Colours</summary>",
        "<!--\n\n" + PALETTE + "| old | red | red |\n\n-->",
    ],
)
def test_prose_above_a_table_hides_nothing(prose):
    system = parse_master(f"{prose}\n{PALETTE}| ink | #111 | <!-- was red --> #eee |\n")
    assert system.colors == {"ink": ("#111111", "#eeeeee")}


def test_the_cached_system_is_equal_and_needs_no_markdown_parser(saved):
    system = parse_master(saved.read(MASTER_NAME))
    assert repr(system_in(saved)) == repr(system_in(saved)) == repr(system)
    script = (
        "import sys; from uxhooks.project import find_project, system;"
        "assert system.load_system(find_project()).colors; assert 'markdown_it' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], cwd=saved.path, check=True)


def test_windows_1252_text_is_kept(repo):
    repo.write(MASTER_NAME, "---\nproject: Café\n---\n## Avoid\n- clichés\n".encode("cp1252"))
    assert (system_in(repo).project, system_in(repo).avoid) == ("Café", ("clichés",))
