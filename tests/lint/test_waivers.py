"""Inline waivers, in each language's comment syntax."""

import pytest

from tests.support.lint import findings, project_rule

RULES = project_rule("no-blink", [{"element": "blink"}, {"declaration": "zoom"}])
WAIVER = "uxhooks-ignore no-blink: the brief asks for it"


def lines(source, name="a.html", files=RULES):
    wanted = ("no-blink", "unused-waiver")
    return [(f.rule_id, f.line) for f in findings(source, name, files=files) if f.rule_id in wanted]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.html", "<!-- @ -->\n<blink></blink>\n<blink></blink>"),
        ("a.html", "<blink></blink> <!-- @ -->\n<blink></blink>"),
        ("a.html", "<!-- @ --><blink></blink>\n<blink></blink>"),
        ("a.html", "<!--\r\n  @\r\n-->\r\n\r\n<!-- Note -->\r\n<blink></blink>\r\n<blink></blink>"),
        ("a.html", "<!-- @ -->\n<div>\n<blink></blink>\n</div>\n<blink></blink>"),
        ("a.html", "<blink\n  id=a\n> <!-- @ -->\n</blink>\n<blink></blink>"),
        ("a.njk", "{# @ #}\n<blink></blink>\n<blink></blink>"),
        ("a.gohtml", "{{/* @ */}}\n<blink></blink>\n<blink></blink>"),
        ("a.blade.php", "{{-- @ --}}\n<blink></blink>\n<blink></blink>"),
        ("a.vue", "<template>\n<!-- @ -->\n<blink />\n<blink /></template>"),
        ("a.svelte", "<!-- @ -->\n<blink></blink>\n<blink></blink>"),
        ("a.astro", "{/* @ */}\n<blink></blink>\n<blink></blink>"),
        ("a.tsx", "const a = <p>\n{/* @ */}\n<blink />\n<blink /></p>"),
        ("a.tsx", "const a = <p>\n{/* @ */}\n{/* Note */}\n<blink />\n<blink /></p>"),
        ("a.tsx", "const a = <p>\n{\n// @\n}\n<blink />\n<blink /></p>"),
        ("a.tsx", "// @\nconst a = <blink />\nconst b = <blink />"),
        ("a.tsx", "const a = <p><blink\n// @\nid='a'\n/>\n<blink /></p>"),
        ("a.css", "a {\n/* @ */\nzoom: 2;\nzoom: 3 }"),
        ("a.css", "/* @ */\na {\nzoom: 2 }\nb { zoom: 3 }"),
        ("a.scss", "a {\nzoom: 2; // @\nzoom: 3 }"),
    ],
)
def test_a_waiver_covers_its_line_or_element_and_no_more(name, source):
    assert lines(source.replace("@", WAIVER), name) == [("no-blink", source.count("\n") + 1)]


@pytest.mark.parametrize("rules", ["no-blink", ""])
def test_a_file_waiver_covers_the_file_from_anywhere(rules):
    assert lines(f"<blink></blink>\n<!-- uxhooks-ignore-file {rules}: a relic -->\n<blink>") == []


@pytest.mark.parametrize(
    ("comment", "message"),
    [
        ("uxhooks-ignore no-blink", "gives no reason"),
        ("uxhooks-ignore no-blink:  ", "gives no reason"),
        ("uxhooks-ignore-file", "gives no reason"),
        ("uxhooks-ignore: trust me", "names no rule"),
        ("uxhooks-ignore no-blnk: a relic", "Did you mean 'no-blink'?"),
        ("uxhooks-ignore image-name: a relic", "No image-name finding"),
    ],
)
def test_a_waiver_that_does_nothing_says_why(comment, message):
    waiver, finding = findings(f"<!-- {comment} -->\n<blink></blink>", files=RULES)[:2]
    assert (waiver.rule_id, finding.line) == ("unused-waiver", 2)
    assert message in waiver.message


def test_only_the_unneeded_rule_of_several_is_reported():
    source = "<!-- uxhooks-ignore no-blink, image-name: a relic -->\n<blink></blink>"
    assert lines(source) == [("unused-waiver", 1)]


def test_a_waiver_for_a_rule_that_is_off_is_left_alone():
    files = RULES | {".ux/config.toml": '[lint.rules]\nno-blink = "off"'}
    assert lines(f"<!-- {WAIVER} -->\n<p>Hi</p>", files=files) == []


def test_text_that_only_looks_like_a_waiver_waives_nothing():
    assert lines(f'const a = "// {WAIVER}"\nconst b = <blink />', "a.tsx") == [("no-blink", 2)]


@pytest.mark.parametrize("waived", ["a", "slop-cluster"])
def test_waived_tells_make_no_cluster(waived):
    files = {k: v for n in "abc" for k, v in project_rule(n, {"class": n}, kind="tell").items()}
    source = "<p class=a></p>\n<p class=b></p>\n<p class=c></p>"
    assert findings(source, rule="slop-cluster", files=files)
    comment = f"<!-- uxhooks-ignore {waived}: our look -->\n"
    assert {f.rule_id for f in findings(comment + source, files=files)} == set("abc") - {waived}
