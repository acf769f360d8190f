"""generate: each format against its own tool, and the user's files left alone."""

import json
import subprocess

import pytest
from coloraide import Color

from tests.support.lint import findings
from tests.support.systems import UNLIKE_BRIEFS, set_color, system_for
from uxhooks import catalog
from uxhooks.base.validation import validate
from uxhooks.design import Brief, recommend
from uxhooks.design.colors import ColorLimits
from uxhooks.design.export import css
from uxhooks.design.export.design_md import design_md
from uxhooks.design.export.dtcg import design_tokens
from uxhooks.design.export.preview.pages import preview_page
from uxhooks.design.master.render import render_master
from uxhooks.design.system.recommended import recommended_system
from uxhooks.design.system.roles import CONTRAST_PAIRS, with_all_roles
from uxhooks.lint import lint
from uxhooks.project.system import MASTER_NAME

each_brief = pytest.mark.parametrize("brief", UNLIKE_BRIEFS.values(), ids=list(UNLIKE_BRIEFS))


def node(node_modules, script, data):
    """What a module prints as JSON, given `data` as `input`."""
    program = f"const input = {json.dumps(data)};\n{script}"
    done = subprocess.run(
        ["node", "--input-type=module"],
        input=program,
        cwd=node_modules.parent,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def actions(result):
    return {file["path"]: file["action"] for file in result["files"]}


def test_every_catalogue_palette_meets_aa_and_keeps_its_status_hues():
    base = recommend(Brief())
    for palette in catalog.PALETTES.entries:
        system = recommended_system(base | {"palette": palette}, "sample")
        for status, lowest, highest in (
            ("success", 130, 170),
            ("warning", 60, 85),
            ("danger", 15, 38),
        ):
            for shade in system.colors[status]:
                assert lowest < Color(shade).convert("oklch")["h"] < highest, palette["id"]
        for scheme in (system.colors_in("light"), system.colors_in("dark")):
            for text, background, minimum in CONTRAST_PAIRS:
                assert Color(scheme[text]).contrast(scheme[background]) >= minimum, (
                    palette["id"],
                    text,
                )


def test_status_colours_lean_towards_the_primary():
    def green(primary):
        given = {"canvas": "#ffffff", "ink": "#111111", "primary": primary}
        return Color(with_all_roles(given, ColorLimits())["success"]).convert("oklch")

    assert green("#c2410c")["h"] < 140 < 160 < green("#1d4ed8")["h"]
    assert green("#8a7560")["c"] < green("#c2410c")["c"]


@each_brief
@pytest.mark.parametrize("is_saved", [False, True])
def test_what_we_write_has_no_findings(brief, is_saved):
    system = system_for(brief)
    files = {MASTER_NAME: render_master(system)} if is_saved else {}
    assert findings(preview_page(system), "preview.html", files=files) == []
    for render in (css.tokens_css, css.tailwind_css, css.shadcn_css):
        assert findings(render(system), "tokens.css", files=files) == []


def test_design_md_has_no_warning_from_its_linter(node_modules):
    script = """import { lint } from "@google/design.md/linter";
    console.log(JSON.stringify(input.map((text) => lint(text).findings)));"""
    texts = [design_md(system_for(b), shadcn) for b in UNLIKE_BRIEFS.values() for shadcn in (0, 1)]
    for reported in node(node_modules, script, texts):
        assert [finding["rule"] for finding in reported] == ["token-summary"]


def test_design_tokens_are_read_by_a_reference_parser(node_modules):
    script = """import { defineConfig, parse } from "@terrazzo/parser";
    const cwd = new URL("file:///");
    const sources = [{ filename: new URL("file:///design.tokens.json"), src: input }];
    const { tokens } = await parse(sources, { config: defineConfig({}, { cwd }) });
    console.log(JSON.stringify(Object.entries(tokens).map(([id, token]) => [id, token.$value])));"""
    system = system_for(UNLIKE_BRIEFS["toys"])._replace(shadows={"raised": "4px 4px 0 #000"})
    tokens = dict(node(node_modules, script, design_tokens(system)))
    assert tokens["color.dark.primary"]["hex"] == system.colors["primary"].dark
    assert tokens["text.h1"]["fontFamily"][0] == system.fonts["display"].family
    assert tokens["shadow.raised"][0]["offsetY"] == {"value": 4, "unit": "px"}


@pytest.mark.parametrize("with_shadcn", [False, True])
def test_tailwind_compiles_the_theme_and_it_follows_the_mode(node_modules, browser, with_shadcn):
    system = system_for(UNLIKE_BRIEFS["hotel"])
    sheets = css.tokens_css(system) + css.tailwind_css(system)
    sheets += css.shadcn_css(system) if with_shadcn else ""
    classes = ["bg-background" if with_shadcn else "bg-canvas", "text-label", "rounded-md"]
    classes.append("dark:underline")
    script = """import { readFileSync } from "node:fs";
    import { compile } from "tailwindcss";
    const base = readFileSync("node_modules/tailwindcss/index.css", "utf8");
    console.log(JSON.stringify((await compile(base + input[0])).build(input[1])));"""
    built = node(node_modules, script, [sheets, classes])
    page = browser.new_page()
    page.set_content(f'<style>{built}</style><p class="{" ".join(classes)}">Text</p>')

    def computed(name):
        return page.evaluate(f"getComputedStyle(document.querySelector('p')).{name}")

    for mode in ("light", "dark"):
        page.emulate_media(color_scheme=mode)
        shown = Color(computed("backgroundColor")).to_string(hex=True)
        assert shown == system.colors_in(mode)["canvas"]
        for override in ("dark", "light", ""):
            page.evaluate("name => document.documentElement.className = name", override)
            assert (computed("textDecorationLine") == "underline") is ((override or mode) == "dark")
    assert computed("fontSize") == f"{system.text['label'].size:g}px"
    assert system.fonts["body"].family in computed("fontFamily")
    page.emulate_media(reduced_motion="reduce")
    assert computed("getPropertyValue('--duration-base')") == "0ms"
    page.close()


def set_up_tailwind_3(repo, colors):
    """Generates for a project whose config has those colours, and takes the printed steps."""
    config = "export default {theme: {extend: %s}}"
    repo.write("package.json", '{"dependencies": {"next": "14", "tailwindcss": "^3.4.1"}}')
    repo.write("tailwind.config.js", config % json.dumps({"colors": colors}))
    repo.ux("recommend", "--industry", "bakery")
    result = repo.ux_json("generate", "--format", "shadcn" if colors else "css")
    assert "@import" not in " ".join(result["load"][1:])
    entries = repo.read(".ux/design-system/tailwind.theme.js").partition("export default")[2]
    extension = json.loads(entries.rstrip(";\n"))
    extension["colors"] |= colors
    repo.write("tailwind.config.js", config % json.dumps(extension))
    repo.ux("persist", "save")
    return extension, [path for path in actions(result) if path.endswith(".css")]


@pytest.mark.parametrize(
    "colors", [{}, {"primary": "hsl(var(--primary))"}, {"primary": "var(--primary)"}]
)
def test_tailwind_3_compiles_its_entries(repo, node_modules, browser, colors):
    extension, sheets = set_up_tailwind_3(repo, colors)
    markup = '<p class="bg-primary text-ink/50 text-label">Text</p>'
    script = """import postcss from "postcss";
    import tailwind from "tailwindcss3";
    const plugin = tailwind({ content: [{ raw: input[0] }], theme: { extend: input[1] } });
    const built = await postcss([plugin]).process(input[2], { from: undefined });
    console.log(JSON.stringify(built.css));"""
    source = "@tailwind utilities;" + "".join(map(repo.read, sheets))
    page = browser.new_page()
    page.set_content(
        f"<style>{node(node_modules, script, [markup, extension, source])}</style>{markup}"
    )
    tokens = json.loads(repo.read(".ux/design-system/manifest.json"))
    for mode, variables in (("light", tokens["variables"]), ("dark", tokens["dark_variables"])):
        page.emulate_media(color_scheme=mode)
        style = page.evaluate("({...getComputedStyle(document.querySelector('p'))})")
        shown = [Color(style[name]).to_string(hex=True) for name in ("backgroundColor", "color")]
        assert shown == [variables["--color-primary"], variables["--color-ink"] + "80"]
    assert style["fontWeight"] == tokens["variables"]["--text-label--font-weight"]
    page.close()


@pytest.mark.parametrize("colors", [{}, {"primary": "hsl(var(--primary))"}])
def test_code_that_uses_the_tailwind_3_entries_is_clean_and_judged(repo, colors):
    _, sheets = set_up_tailwind_3(repo, colors)
    imports = "".join(f'import "./{path}"\n' for path in sheets)

    def rules(classes):
        repo.write(
            "A.tsx", f'{imports}export const A = () => <p className="{classes}">Rye bread</p>'
        )
        return [each.rule_id for each in lint().findings]

    assert (
        rules("bg-primary text-on-primary font-display text-label rounded-md shadow-raised") == []
    )
    assert rules("bg-primary text-danger") == ["text-contrast"]


def test_the_stacks_choose_the_formats_and_their_place(repo):
    repo.write("src/app/globals.css", "")
    repo.ux("recommend", "--industry", "bakery", "--stack", "Next.js with shadcn")
    result = repo.ux_json("generate")
    assert {"src/app/tokens.css", "src/app/tokens.shadcn.css"} <= actions(result).keys()
    assert result["load"][0] == 'In src/app/globals.css, add: @import "./tokens.css";'
    assert json.loads(repo.read(".ux/last-design.json")) == result
    validate(json.loads(repo.read(".ux/design-system/manifest.json")), "design-manifest", "it")
    row = repo.rows()[-1]
    assert (row["command"], row["artifact_path"]) == ("design", "src/app/tokens.css")
    repo.ux("persist", "save")
    assert set(actions(repo.ux_json("generate")).values()) == {"unchanged"}


@pytest.mark.parametrize("app", ["site", "frontend"])
def test_stylesheets_go_to_the_folder_in_which_the_stack_was_detected(repo, app):
    repo.write(f"{app}/package.json", '{"dependencies": {"next": "15"}}')
    repo.write(f"{app}/src/app/globals.css", "")
    repo.ux("recommend", "--industry", "bakery")
    assert f"{app}/src/app/tokens.css" in actions(repo.ux_json("generate"))


@pytest.mark.parametrize(
    ("file", "entry", "tokens"),
    [
        ("src/main.jsx", "src/main.jsx", "src/styles/tokens.css"),
        ("src/App.tsx", "src/main.tsx", "src/styles/tokens.css"),
        ("app/globals.css", "app/globals.css", "app/tokens.css"),
    ],
)
def test_stylesheets_go_where_the_project_has_its_entry_point(repo, file, entry, tokens):
    repo.write("package.json", '{"dependencies": {"react": "19"}}')
    repo.write("components.json", "{}")
    repo.write(file, "")
    result = repo.ux_json("generate", "a bakery")
    assert result["load"][0].startswith(f"In {entry}, add")
    assert {tokens, tokens.replace(".css", ".shadcn.css")} <= actions(result).keys()


def test_a_named_stack_keeps_the_detected_tailwind_theme(repo):
    repo.write("package.json", '{"dependencies": {"react": "19", "tailwindcss": "4"}}')
    repo.ux("recommend", "--industry", "bakery", "--stack", "react")
    assert "tailwind" in {file["format"] for file in repo.ux_json("generate")["files"]}


def test_design_md_gives_muted_its_shadcn_meaning():
    system = system_for(Brief())
    assert "`muted`: Secondary text" in design_md(system)
    beside_shadcn = design_md(system, with_shadcn=True)
    assert "`muted-foreground`: Secondary text" in beside_shadcn
    assert 'textColor: "{colors.muted}"' not in beside_shadcn


def test_an_edit_reaches_the_tokens_until_a_newer_proposal(saved):
    set_color(saved, "muted", "#cccccc")
    result = saved.ux_json("generate")
    assert "--color-muted: #cccccc;" in saved.read("css/tokens.css")
    assert any("muted on canvas" in warning for warning in result["warnings"])
    saved.ux("recommend", "--industry", "law firm")
    assert "still enforces MASTER.md" in saved.ux("generate").stderr
    assert "#cccccc" not in saved.read("css/tokens.css")
    assert saved.ux_json("generate", "--saved")["source"] == MASTER_NAME


def test_a_file_that_the_user_wrote_or_edited_is_kept(saved):
    saved.ux("generate")
    theirs = {"css/tokens.css": saved.read("css/tokens.css") + "a{}", "DESIGN.md": "# Ours\n"}
    for path, text in theirs.items():
        saved.write(path, text)
    set_color(saved, "primary", "#123456")
    done = actions(saved.ux_json("generate", "--format", "all"))
    assert {path for path, action in done.items() if action == "kept"} == theirs.keys()
    assert {path: saved.read(path) for path in theirs} == theirs


def test_nothing_is_written_outside_the_project(saved, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (saved.path / "css").symlink_to(outside)
    assert "outside the project" in saved.ux("generate", status=2).stderr
    saved.ux("generate", "--out", str(outside), status=2)
    assert not list(outside.iterdir())
