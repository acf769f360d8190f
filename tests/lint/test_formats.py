"""What `lint` and `rules` print."""

import json

import pytest
from jsonschema.validators import validator_for

from tests.support.lint import project_rule
from tests.support.rule_reference import PAGE, render
from uxhooks.base.validation import validate
from uxhooks.cli.app import build_command
from uxhooks.cli.lint_run import plain_request
from uxhooks.lint.formats import sarif

NAME = "src/a b,c.html"
BINARY = b"\0\1\2" * 100


@pytest.fixture
def site(repo):
    rule = project_rule("no-sale", {"text": "sale[^.]*"}, message="Says {match}", severity="low")
    image = '<img src="a.png" width="4" height="3">\n'
    repo.stage(rule | {NAME: f"{image}{image}<p>漢字 Sale 50%\x1b[2J\n::stop</p>", "b.css": BINARY})
    return repo


def test_text_marks_wide_characters_and_disarms_escapes(site):
    output = site.ux("lint", status=1, cwd="src").stdout
    assert "\x1b" not in output
    assert "a b,c.html:3:7: no-sale [low] Says Sale 50%\\x1b[2J ::stop\n" in output
    assert " 3 | <p>漢字 Sale 50%\\x1b[2J\n   |         ^^^^^^^^^^^^^^^\n" in output
    assert "../b.css: skipped: not text" in output
    assert output.splitlines()[-1].startswith("3 findings in 1 file, 2 blocking. Score ")


def test_json_and_the_ledger_switches(site):
    report = site.ux_json("lint", "--threshold", "critical", "--no-log")
    validate(report, "lint-report", "report")
    assert report == json.loads(site.read(".ux/last-lint.json"))
    assert site.rows() == []
    site.ux("lint", "--threshold", "critical", "--min-score", "99", status=1)
    assert [row["lint_rules"] for row in site.rows()] == [{"image-name": 2, "no-sale": 1}]


def test_sarif_meets_its_schema(site, node_modules):
    site.write("src/z.html", '<p id="a">One</p><p id="a">Two</p>')  # has a related location
    path = node_modules / "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"
    schema = json.loads(path.read_bytes())
    log = json.loads(site.ux("lint", "--format", "sarif", status=1).stdout)
    validator_for(schema)(schema).validate(log)
    (run,) = log["runs"]
    rules = run["tool"]["driver"]["rules"]
    assert [rules[each["ruleIndex"]]["id"] for each in run["results"]] == [
        *("image-name", "image-name", "no-sale", "duplicate-id")
    ]
    assert run["results"][0]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "src/a%20b%2Cc.html"},
        "region": {"startLine": 1, "startColumn": 1, "endLine": 1, "endColumn": 39},
    }


def test_sarif_has_the_line_hash_that_github_tracks(repo):
    # The expected values are from the tests of github/codeql-action.
    assert sarif.line_hashes(b" a\r\nb\r  \t\tc\n d") == [
        *("271789c17abda88f:1", "54703d4cd895b18:1", "180aee12dab6264:1", "a23a3dc5e078b07b:1")
    ]
    assert sarif.line_hashes(b"Lorem ipsum dolor sit amet.\n" * 10)[5] == "a7f2ff13bc495cf2:6"
    page = repo.write("src/a b.html", '<p>Rye</p>\n<img src="a.png" width="4" height="3">\n')
    log = json.loads(repo.ux("lint", "--format", "sarif", status=1, cwd="src").stdout)
    (result,) = log["runs"][0]["results"]
    expected = sarif.line_hashes(page.read_bytes())[1]
    assert result["partialFingerprints"]["primaryLocationLineHash"] == expected


def test_sarif_keeps_the_most_severe_results_that_github_accepts():
    place = {"physicalLocation": sarif.artifact("a.html")}
    results = [{"level": level, "locations": [place]} for level in ["note"] * 25_001 + ["error"]]
    (run,) = sarif.log([], results, {"toolExecutionNotifications": []}, 0, ".")["runs"]
    assert (len(run["results"]), run["results"][0]["level"]) == (25_000, "error")
    (note,) = run["invocations"][0]["toolExecutionNotifications"]
    assert "2 least severe" in note["message"]["text"]


def test_related_locations_show_in_text_json_and_sarif(repo):
    repo.write("src/a.html", '<p id="a">One</p>\n<p id="a">Two</p>\n')
    lint = ("lint", "--threshold", "critical")
    assert "   = see: a.html:1:4: First used here\n" in repo.ux(*lint, cwd="src").stdout
    (finding,) = repo.ux_json(*lint)["findings"]
    assert finding["related"] == [
        {"file": "src/a.html", "line": 1, "column": 4, "end_line": 1, "end_column": 10}
        | {"message": "First used here"}
    ]
    (result,) = json.loads(repo.ux(*lint, "--format", "sarif").stdout)["runs"][0]["results"]
    (related,) = result["relatedLocations"]
    assert related["message"] == {"text": "First used here"}
    assert related["physicalLocation"] == {
        "artifactLocation": {"uri": "src/a.html"},
        "region": {"startLine": 1, "startColumn": 4, "endLine": 1, "endColumn": 10},
    }


def test_a_run_that_read_nothing_shows_no_score(repo):
    repo.write("b.css", BINARY)
    assert repo.ux("lint").stdout.endswith("No file was read, so there is no score.\n")
    assert json.loads(repo.ux("lint", "--format", "sarif").stdout)["runs"][0]["properties"] == {}


def test_github_annotations_stay_on_their_lines(site):
    first, _, third, skipped = site.ux("lint", "--format", "github", status=1).stdout.splitlines()
    assert first.startswith("::error file=src/a b%2Cc.html,line=1,endLine=1,col=1,endColumn=39,")
    assert third == (
        "::notice file=src/a b%2Cc.html,line=3,endLine=4,title=uxhooks (no-sale)"
        "::Says Sale 50%25\\x1b[2J ::stop%0ADo otherwise."
    )
    assert skipped.startswith("::warning file=b.css::")


def test_gitlab_fingerprints_are_distinct_and_survive_a_move(site):
    def fingerprints():
        issues = json.loads(site.ux("lint", "--format", "gitlab", status=1).stdout)
        assert [each["severity"] for each in issues] == ["major", "major", "info"]
        return {each["fingerprint"] for each in issues}

    before = fingerprints()
    site.write(NAME, "\n\n" + site.read(NAME))
    assert len(before) == 3
    assert fingerprints() == before


def test_rules_lists_explains_and_suggests(site):
    site.write(".ux/config.toml", '[lint.rules]\nimage-name = "off"')
    listed = {rule["id"]: rule for rule in site.ux_json("rules")}
    assert listed["image-name"]["severity"] == "off"
    assert listed["no-sale"].keys() == {"id", "kind", "severity", "why", "fix", "refs"}
    assert "no-sale" in site.ux("rules").stdout
    assert "Did you mean 'no-sale'?" in site.ux("rules", "no-sail", status=2).stderr


def test_the_rule_reference_is_current():
    assert PAGE.read_text(encoding="utf-8") == render(), (
        "Run: python -m tests.support.rule_reference"
    )


@pytest.mark.parametrize(
    "line",
    [
        "",
        "--staged --fix --no-cache --json --no-log",
        ". --since=main --threshold low --min-score 80 --format sarif --scope user ..",
        "--format github --json --min-score=0",
    ],
)
def test_the_plain_reading_of_a_command_line_equals_typers(line, monkeypatch):
    requests = []
    monkeypatch.setattr("uxhooks.cli.lint.run_lint", lambda *request: requests.append(request) or 0)
    build_command(["lint"])(["lint", *line.split()], standalone_mode=False)
    ((by_typer, typer_paths),) = requests
    options, paths = plain_request(line.split())
    assert (vars(options), paths) == (vars(by_typer), typer_paths)


@pytest.mark.parametrize("line", ["-h", "--since", "--min-score 101", "--format xml", "--fix=1"])
def test_any_other_command_line_is_left_to_typer(line):
    assert plain_request(line.split()) is None
