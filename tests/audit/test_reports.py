"""From hits to findings, and each way that an audit is shown."""

import json
import os

import pytest
from anyio.from_thread import start_blocking_portal
from jsonschema.validators import validator_for
from mcp import Client, StdioServerParameters

from tests.support.audit import audit, found_at, page
from uxhooks.audit.formats.html import render_html
from uxhooks.audit.formats.sarif import to_sarif
from uxhooks.audit.formats.text import render_text
from uxhooks.audit.model import Node
from uxhooks.audit.sources import Sources
from uxhooks.base.errors import UsageError
from uxhooks.base.validation import validate
from uxhooks.lint.session import Session
from uxhooks.project import find_project

MARKUP = "<script>alert(1)</script>\x1b[2J"
ICON = '<button class="icon round quiet" style="padding: 20px"></button>'
FAINT = "<style>@media (prefers-color-scheme: dark) { .note { color: #bbb } }</style>"
HOME = f"""<a href="fares.html">Fares</a>{ICON}{ICON}
<p class="note">Faint in the dark</p>
<div style="width: 900px">Wide</div>
<p style="width: 50px; overflow: hidden; white-space: nowrap">{MARKUP.replace("<", "&lt;")}</p>"""
CONFIG = """\
[lint.rules]
button-name = "medium"
[brand]
colors = ["#7c3aed", "#2563eb"]
[audit]
rules = { axe-list = "off" }
[[audit.waivers]]
selector = "#chat"
rules = ["link-name"]
reason = "The vendor's widget"
"""


def test_one_cause_is_one_finding_in_every_format(repo, node_modules):
    repo.write("site/index.html", page(HOME, FAINT))
    repo.write("site/fares.html", page(ICON))

    report = audit("site", crawl=5, widths=(390, 1280), schemes=("dark",), screenshots=True)

    data = report.to_json()
    validate(data, "audit-report", "the report")
    assert [
        (each["rule_id"], each["elements"], len(each["occurrences"]), each.get("line"))
        for each in data["findings"]
    ] == [
        ("button-name", 3, 6, None),  # its class list is written more than once
        ("horizontal-overflow", 1, 1, 7),
        ("text-contrast", 1, 2, 6),
        ("clipped-text", 1, 2, None),
    ]
    home_narrow, home_wide, *_ = (each["score"] for each in data["pages"])
    assert home_narrow < home_wide < 80

    text = render_text(report)
    assert "site/index.html:7:27: horizontal-overflow [high] " in text
    assert "= seen: 1 element, at 390px\n" in text
    assert "= seen: 3 elements on 2 pages\n" in text
    assert "\x1b" not in text
    assert text.endswith(f"4 findings on 2 pages, 3 blocking. Score {report.score}/100.")

    path = node_modules / "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"
    schema, log = json.loads(path.read_bytes()), to_sarif(report)
    validator_for(schema)(schema).validate(log)
    places = [each["locations"][0]["physicalLocation"] for each in log["runs"][0]["results"]]
    assert [place.get("region", {}).get("startLine") for place in places] == [None, 7, 6, None]

    html = render_html(report)
    assert "<script" not in html
    assert "&lt;script&gt;alert(1)" in html
    assert html.count("Close-up of finding") == 4
    repo.write("report.html", html)
    own = audit("report.html", widths=(390, 1280), schemes=("light", "dark"))
    assert (found_at(own), own.warnings, own.score) == (set(), [], 100)


def test_lints_own_switches_and_unseen_handlers_do_not_decide_an_audit(repo):
    config = """[lint.rules]
    lorem-ipsum = "off"
    placeholder-contact = "off"
    [[lint.overrides]]
    paths = ["*.html"]
    rules = { unfilled-placeholder = "off" }
    [audit.rules]
    lorem-ipsum = "low"
    """
    body = """<p id="filler">Lorem ipsum dolor sit amet, consectetur adipiscing elit</p>
    <p id="name">[Your Company Name]</p><p>Write to hello@example.com</p>
    <button type="button" style="padding: 20px">Book</button>
    <script>document.querySelector("button").onclick = () => fetch("/book")</script>"""
    repo.write(".ux/config.toml", config)
    repo.write("a.html", page(body))

    assert found_at(audit("a.html")) == {
        ("lorem-ipsum", "filler"),
        ("unfilled-placeholder", "name"),
    }


def test_the_command_applies_the_config_and_a_baseline(repo):
    old = f"""{ICON}<ul><p>Loose</p></ul><a id="old" href="/a" style="padding: 20px"></a>
    <p style="background: linear-gradient(#7c3aed, #2563eb); color: #fff">Our own colours</p>
    <div id="chat"><a href="/chat" style="padding: 20px"></a></div>"""
    repo.write("a.html", page(old))
    repo.write(".ux/config.toml", CONFIG)
    command = ("audit", "a.html", "--width", "390", "--scheme", "light")

    done = repo.ux(*command, "--json", "--no-log", status=1)

    first = json.loads(done.stdout)
    assert done.stderr == "[1/1] a.html at 390px, light\n"
    assert [(each["rule_id"], each["severity"]) for each in first["findings"]] == [
        ("link-name", "high"),
        ("button-name", "medium"),
    ]
    assert (first["waivers"][0]["waived"], repo.rows()) == (1, [])

    repo.write("before.json", done.stdout.encode("utf-16"))  # as PowerShell saves it
    repo.write("a.html", page(f"<h1>Moved down</h1>{old}"))
    assert repo.ux(*command, "--baseline", "before.json").stdout.splitlines() == [
        "waived in #chat: The vendor's widget",
        f"No new findings on 1 page. 2 old findings not blocking. Score {first['score']}/100.",
    ]
    repo.write("a.html", page(f"{old}<input>"))
    report = audit("a.html", baseline="before.json")
    assert [each.rule.id for each in report.blocking] == ["field-name"]


@pytest.mark.parametrize(
    ("waiver", "message"),
    [
        ('selector = "#a"', "reason"),
        ('selector = "a["\nreason = "Ours"', "not a CSS selector"),
        ('selector = "a"\nreason = "Ours"\nrules = ["axe-lists"]', "unknown rule 'axe-lists'"),
    ],
)
def test_a_bad_waiver_is_refused(folder, waiver, message):
    folder.write("a.html", page("Fares"))
    folder.write(".ux/config.toml", f"[[audit.waivers]]\n{waiver}\n")

    with pytest.raises(UsageError, match=message):
        audit("a.html")


SOURCE = """\
// <a className="only in comment">
export const A = () => (
  <div>
    <a className="px-2 py-1 font-bold">Twice over in this project</a>
    <a className="m-2 p-2 flex">Twice over in this project</a>
    <a className="m-2 p-2 flex">
      The only place that says so
    </a>
    <a className="btn">Go</a>
  </div>
);
"""


@pytest.mark.parametrize(
    ("tag", "classes", "text", "line"),
    [
        ("a", "px-2 py-1 font-bold", "", 4),
        ("a", "m-2 p-2 flex", "The only place that says so", 7),
        ("a", "m-2 p-2 flex", "Twice over in this project", None),
        ("button", "px-2 py-1 font-bold", "", None),
        ("a", "only in comment", "", None),
        ("a", "btn", "Go", None),
    ],
)
def test_a_source_line_is_given_only_where_it_is_certain(repo, tag, classes, text, line):
    repo.stage({"src/A.tsx": SOURCE, "dist/a.js": SOURCE})
    node = Node("a", "a", tag, text, {"class": classes}, 1, None, [])

    found = Sources(Session(find_project())).locate(node, None)

    assert (found and (found.file, found.line)) == (line and ("src/A.tsx", line))


def test_an_assistant_gets_the_findings_and_a_screenshot(repo):
    repo.write("a.html", page(ICON))
    command = StdioServerParameters(command="uxhooks", args=["mcp"], env=dict(os.environ))
    arguments = {"target": "a.html", "width": 390, "scheme": "light", "screenshot": True}
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(command)) as client,
    ):
        result = portal.call(client.call_tool, "ux_audit", arguments)
        outside = portal.call(client.call_tool, "ux_audit", {"target": ".."})

    assert [each["rule_id"] for each in result.structured_content["findings"]] == ["button-name"]
    assert [each.type for each in result.content] == ["text", "text", "image"]
    assert "outside the project" in outside.content[0].text


def test_a_report_that_quotes_dummy_text_passes_its_own_audit(folder):
    folder.write("a.html", page("<h1>Fares</h1><p>Lorem ipsum dolor sit amet</p>"))
    report = audit("a.html", screenshots=True)
    folder.write("report.html", render_html(report))

    assert [finding.rule.id for finding in report.findings] == ["lorem-ipsum"]
    assert audit("report.html").findings == []
