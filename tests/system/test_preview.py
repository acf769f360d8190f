"""The sample screens, their fonts, and the page that compares directions."""

import html
import re

import pytest

from tests.support.axe import axe_violations
from tests.support.lint import findings
from tests.support.systems import UNLIKE_BRIEFS, system_for
from uxhooks import catalog
from uxhooks.base.resources import load_json
from uxhooks.design import Brief, recommend
from uxhooks.design.export.preview.fonts import FontSources
from uxhooks.design.export.preview.layout import layout_of
from uxhooks.design.export.preview.pages import preview_page
from uxhooks.design.export.preview.screen import preview_data, screen_for
from uxhooks.design.system.recommended import recommended_system
from uxhooks.project.tokens import Font, Shades

each_brief = pytest.mark.parametrize("brief", UNLIKE_BRIEFS.values(), ids=list(UNLIKE_BRIEFS))
UI_TYPES = list(load_json("data", "brief-words.json")["ui_types"])
PREVIEW, DIRECTIONS = ".ux/design-system/preview.html", ".ux/design-system/directions.html"


@pytest.fixture(scope="module")
def system():
    return system_for(Brief())


def with_picks(system, **picks):
    return system._replace(picks=system.picks | picks)


@pytest.mark.parametrize(("primary", "role"), [("#111111", "link"), ("#e0a030", "primary")])
def test_drawings_show_on_a_dark_page(system, browser, primary, role):
    colors = system.colors | {"primary": Shades(primary, primary)}
    page = browser.new_page()
    page.set_content(preview_page(system._replace(theme="dark", colors=colors)))
    script = "getComputedStyle(document.querySelector('.picture')).getPropertyValue('--a')"
    assert page.evaluate(script) == colors[role].dark
    page.close()


def screen_text(system):
    """What the sample screen says, without its code and section notes."""
    body = preview_page(system, with_sheet=False).partition("<body>")[2]
    body = re.sub(r"""<(script|code|p(?= class="note")).*?</\1>""", "", body, flags=re.DOTALL)
    return html.unescape(re.sub(r"<[^>]*>", " ", body))


@pytest.mark.parametrize("ui_type", UI_TYPES)
def test_each_project_type_has_a_clean_screen_marked_as_a_sample(ui_type):
    system = system_for(Brief(project_type=ui_type))
    assert "Sample content" in screen_text(system)
    assert findings(preview_page(system), "preview.html") == []


@pytest.mark.parametrize("script", ["arabic", "hebrew"])
def test_a_right_to_left_screen_has_no_english(system, script):
    translated = system._replace(project="1", script=script, direction="rtl")
    for ui_type in UI_TYPES:
        for industry in ("bakery", "fintech"):
            text = screen_text(with_picks(translated, ui_type=ui_type, industry=industry))
            assert re.findall("[A-Za-z]+", text) == [], (ui_type, industry)


def test_every_industry_has_a_whole_sample(system):
    drawings = preview_data("drawings")
    for industry in catalog.INDUSTRIES.entries:
        for language in ("en", "ar", "he"):
            sample = screen_for(with_picks(system, industry=industry["id"]), language).sample
            sizes = [len(sample[key]) for key in ("offers", "rows", "story", "metrics")]
            assert sizes == [4, 6, 5, 3], industry["id"]
            for *_, drawing in sample["offers"]:
                assert drawing in drawings["objects"] or drawing in drawings["scenes"]


@pytest.mark.parametrize("language", ["en", "ar"])
def test_any_industrys_shop_asks_people_to_shop(system, language):
    wine, general = (
        screen_for(with_picks(system, industry=industry, ui_type="ecommerce"), language).sample
        for industry in ("winery", "ecommerce")
    )

    for key in ("action", "nav", "facts"):
        assert wine[key] == general[key]
    assert wine["offers"] != general["offers"]


def test_no_sample_has_words_that_the_linter_reports():
    samples = preview_data("samples")
    tags = {"headline": "h1", "lead": "p", "action": "button"}
    for sample in (*samples["sectors"].values(), *samples["trades"]):
        page = "".join(
            f"<{tag}>{sample[key]}</{tag}>" for key, tag in tags.items() if key in sample
        )
        assert findings(f'<form action="/send">{page}</form>') == []


def test_a_trade_overrides_the_common_words(system):
    text = screen_text(with_picks(system, industry="logistics", ui_type="dashboard"))
    assert "Shipments" in text
    assert "Weight" in text


def test_a_web_app_is_for_staff_or_for_customers_by_sector(system):
    def text(industry):
        return screen_text(with_picks(system, industry=industry, ui_type="web-app"))

    assert "Export" in text("crm")
    assert "Export" not in text("yoga")


def test_every_landing_pattern_is_drawn_section_by_section(system):
    for pattern in catalog.LANDING_PATTERNS.entries:
        landing = with_picks(system, ui_type="landing")._replace(landing_pattern=pattern["id"])
        notes = re.findall(
            r'class="note".*?<b>(.*?)\.</b>', preview_page(landing._replace(components=()))
        )
        assert list(map(html.unescape, notes)) == [each["name"] for each in pattern["sections"]]


def test_a_picked_component_is_shown(system):
    landing = with_picks(system, ui_type="landing")._replace(landing_pattern="honest-waitlist")
    hours = system.style._replace(name=catalog.COMPONENTS.get("opening-hours")["name"])
    assert "Monday to Friday" not in screen_text(landing._replace(components=()))
    assert "Monday to Friday" in screen_text(landing._replace(components=(hours,)))


def test_styles_differ_in_more_than_colour():
    base = recommend(Brief())
    layouts = [
        layout_of(
            recommended_system(base | {"style": each, "picks": {"picked_style": each["id"]}}, "a")
        )
        for each in catalog.STYLES.entries
    ]
    assert len(set(layouts)) > 0.75 * len(layouts)
    openings = [layout.hero for layout in layouts]
    assert max(map(openings.count, openings)) < 0.25 * len(layouts)


@each_brief
def test_the_preview_is_accessible_offline_and_fits_a_phone(brief, browser, node_modules):
    page, requests = browser.new_page(viewport={"width": 320, "height": 700}), []
    page.on("request", lambda request: requests.append(request.url))
    system = system_for(brief)
    absent = system.fonts["mono"]._replace(family="No Such Face")
    page.set_content(preview_page(system._replace(fonts=system.fonts | {"mono": absent})))
    page.locator('[data-family="No Such Face"]').wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.get_attribute("html", "dir") == system.direction
    page.locator(".screen .main").first.click()
    assert page.inner_text(".toast")
    page.click("#mode")
    assert page.get_attribute("html", "data-theme") == (
        "light" if system.theme == "dark" else "dark"
    )
    assert axe_violations(page, node_modules) == {}
    assert requests == []
    page.close()


def test_large_print_fits_a_phone(browser):
    style = catalog.STYLES.get("accessible-large-print")
    result = recommend(Brief(project_type="dashboard")) | {"style": style}
    page = browser.new_page(viewport={"width": 320, "height": 700})
    page.set_content(preview_page(recommended_system(result, "sample")))
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.close()


def test_a_name_stays_text_in_the_preview():
    system = system_for(Brief())._replace(project="<script>alert(1)</script>")
    assert "<script>alert" not in preview_page(system)


def test_fonts_are_embedded_where_installed_and_linked_only_when_asked(system, tmp_path):
    package = tmp_path / "node_modules/@fontsource/some-sans"
    (package / "files").mkdir(parents=True)
    faces = []
    for subset, characters in (("latin", "U+0000-00FF"), ("thai", "U+0E01-0E5B")):
        (package / f"files/{subset}.woff2").write_text(subset)
        source = f"src: url(./files/{subset}.woff2) format('woff2')"
        faces.append(f"@font-face {{ font-weight: 400; {source}; unicode-range: {characters}; }}")
    (package / "400.css").write_text("\n".join(faces))
    fonts = dict.fromkeys(system.fonts, Font("Some Sans", "sans-serif", (400,)))
    system = system._replace(fonts=fonts | {"mono": Font("Other Mono", "monospace", (400,))})
    offline = preview_page(system, FontSources(str(tmp_path)))
    assert re.findall(r"base64,([^\"]*)", offline) == ["bGF0aW4="]  # "latin"
    assert "https:" not in offline
    linked = preview_page(system, FontSources(str(tmp_path), may_link=True))
    assert re.findall(r"googleapis.com/css2\?family=([\w+]+)", linked) == ["Other+Mono"]


def test_a_direction_is_compared_chosen_and_saved(repo):
    styles = [
        each["style"] for each in repo.ux_json("recommend", "--industry", "hotel")["directions"]
    ]
    assert (
        repo.ux_json("generate", "--direction", "2", "--web-fonts")["picks"]["picked_style"]
        == styles[1]
    )
    titles = map(html.unescape, re.findall(r"<h2>\d\. (.*?)</h2>", repo.read(DIRECTIONS)))
    first, second, third = (catalog.STYLES.get(style)["name"] for style in styles)
    assert list(titles) == [first, f"{second} (current)", third]
    assert "fonts.googleapis.com" in repo.read(PREVIEW)
    repo.ux("persist", "save")
    assert repo.ux_json("generate", "--saved")["picks"]["picked_style"] == styles[1]


def test_a_dashboard_gets_no_section_that_is_meant_for_visitors():
    system = system_for(Brief(sentence="a dashboard for a solar farm operator"))

    assert {"Figure", "Map"} <= {name for name, _ in system.components}
    assert screen_for(system, "en").sections == []
