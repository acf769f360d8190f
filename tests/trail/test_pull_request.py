"""`show-logic --pr`, against a stand-in that reads selectors as gh does."""

import json
import os
import sys

import pytest

from tests.support.sandbox import Sandbox

FAKE_GH = """
import json, pathlib, subprocess, sys
file = pathlib.Path(__file__).with_name("requests.json")
requests = json.loads(file.read_text())
action, selector = sys.argv[2:4]
if selector == "--json":
    selector = subprocess.getoutput("git branch --show-current")
    found = [each for each in requests if each["headRefName"] == selector]
elif action == "list":
    found = [each for each in requests if f"--head={each['headRefName']}" == selector]
else:
    found = [each for each in requests if selector in (each["url"], each["url"].split("/")[-1])]
if action == "edit":
    found[0]["body"] = sys.stdin.read()
    file.write_text(json.dumps(requests))
else:
    print(json.dumps(found if action == "list" else found[0]))
"""


class Forge(Sandbox):
    def __init__(self, path):
        super().__init__(path)
        self.write("gh", f"#!{sys.executable}{FAKE_GH}").chmod(0o755)
        self.requests = []

    def open(self, number, branch, **fields):
        request = {"url": f"https://example.com/pull/{number}", "headRefName": branch}
        request |= {"body": "Their words.\n", "state": "OPEN", "isCrossRepository": False}
        self.requests.append(request | {"headRefOid": "0" * 40} | fields)
        self.write("requests.json", json.dumps(self.requests))

    def bodies(self):
        return [request["body"] for request in json.loads(self.read("requests.json"))]


@pytest.fixture
def forge(work, tmp_path, monkeypatch):
    forge = Forge(tmp_path / "forge")
    monkeypatch.setenv("PATH", str(forge.path), prepend=os.pathsep)
    work.git("switch", "-c", "123")
    work.change("a", "why a")
    return forge


def test_the_branchs_own_pull_request_gets_one_block(work, forge):
    forge.open(123, "another")
    forge.open(7, "123")
    work.ux("show-logic", "--pr")
    work.change("d", "why d")
    work.ux("show-logic", "--pr")
    other, body = forge.bodies()
    assert other == "Their words.\n"
    assert body.startswith(other)
    assert [body.count(text) for text in ("why a", "why d", "<!-- uxhooks:trail:end")] == [1, 1, 1]


def test_a_named_branch_is_told_from_a_strangers_of_the_same_name(work, forge):
    forge.open(123, "another")
    forge.open(8, "123", isCrossRepository=True)
    forge.open(9, "123", isCrossRepository=True, headRefOid=work.git("rev-parse", "HEAD"))
    work.git("switch", "main")
    work.ux("show-logic", "123", "--pr")
    assert ["why a" in body for body in forge.bodies()] == [False, False, True]


def test_a_merged_pull_request_is_left_alone(work, forge):
    forge.open(7, "123", state="MERGED")
    assert "no open pull request" in work.ux("show-logic", "--pr", status=2).stderr
    assert forge.bodies() == ["Their words.\n"]
