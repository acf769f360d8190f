"""Pages that cannot be judged, bad usage, and where an audit must not go."""

import json
import os
import socket
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.support.audit import audit, found_at, page
from uxhooks.audit import browser
from uxhooks.audit.sites import Site, open_sites, page_key
from uxhooks.base.errors import UsageError

NAMELESS = page('<button id="go" style="padding: 20px"></button>')


def browser_processes(home):
    """The running processes that inherited this test's own HOME."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if f"HOME={home}\0".encode() in (process / "environ").read_bytes():
                found.append((process / "cmdline").read_bytes())
        except OSError:
            continue
    return found


def test_each_failure_is_one_line_and_the_rest_is_judged(folder, serve, home):
    other = serve({"/": NAMELESS})
    site = serve(
        {
            "/error": (500, {}, page("Sorry")),
            "/loop": (302, {"Location": "/loop"}, ""),
            "/away": (302, {"Location": other.url}, ""),
            "/dialog": page("<script>confirm('Sure?')</script>"),
            "/file": (200, {"Content-Disposition": "attachment"}, "data"),
            "/data": (200, {"Content-Type": "application/json"}, "{}"),
            "/post": page("<form method=post></form><script>document.forms[0].submit()</script>"),
            "/blank": page("<div id=app></div><script>start()</script>"),
            "/moved": page("Wait<script>setTimeout(() => location = '/good', 50)</script>"),
            "/good": NAMELESS,
        }
    )
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))  # ours, and not listening
        expected = {
            f"http://127.0.0.1:{unused.getsockname()[1]}/": "connection was refused",
            f"{site.url}/error": "status 500",
            f"{site.url}/loop": "redirects in a loop",
            f"{site.url}/away": f"another origin, {other.url}",
            f"{site.url}/dialog": "opens a dialog",
            f"{site.url}/file": "starts a download",
            f"{site.url}/data": "application/json, not an HTML page",
            f"{site.url}/post": "submits a form",
            f"{site.url}/blank": "it is blank",
        }
        report = audit(*expected, f"{site.url}/moved", threshold="critical")

    errors = {visit.view.url: visit.error for visit in report.failed}
    assert {url: cause for url, cause in expected.items() if cause in errors[url]} == expected
    assert found_at(report, f"{site.url}/moved") == {("button-name", "go")}
    assert report.warnings == [
        (f"{site.url}/moved", f"it led to {site.url}/good, which was judged")
    ]
    assert (report.blocking, report.exit_code) == ([], 1)
    assert other.requests == []
    assert "POST /post" not in site.requests
    assert browser_processes(home) == []


def test_an_endless_script_ends_at_the_time_limit(folder, home):
    folder.write("a.html", page("<script>for (;;);</script>"))

    report = audit("a.html", timeout=1, widths=(390, 1280))

    assert [visit.error.partition(":")[0] for visit in report.visits] == [
        "gave up loading it after 1 s"
    ]
    assert (report.score, report.exit_code) == (0, 1)
    assert browser_processes(home) == []


def test_a_crashed_tab_leaves_the_next_page_to_be_judged(folder):
    program = browser.shutil.which("chromium") or browser.shutil.which("google-chrome")
    script = f'#!/bin/sh\nexec {program} --js-flags=--max-old-space-size=64 "$@"\n'
    folder.write("small-heap", script).chmod(0o755)
    folder.write("a.html", page("<script>for (a = []; ; ) a.push(Array(1e5).fill(0.5))</script>"))
    folder.write("b.html", NAMELESS)

    report = audit("a.html", "b.html", browser="./small-heap")

    assert [visit.error for visit in report.visits] == ["the tab crashed", None]


def test_a_signed_in_crawl_stays_on_its_origin_and_logs_nothing_private(repo, serve):
    other = serve({"/": NAMELESS})
    links = (other.url, "/logout", "/fares.pdf", "#top", "/account#top", "/account", "/more")
    site = serve(
        {
            "/": page("".join(f'<p><a href="{link}">Private words</a></p>' for link in links)),
            "/account": lambda request: (
                NAMELESS if request.headers["Cookie"] == "session=biscuit" else (401, {}, "No")
            ),
        }
    )
    cookie = {"name": "session", "value": "biscuit", "url": site.url}
    repo.write("state.json", json.dumps({"cookies": [cookie]}))
    repo.write(".ux/config.toml", '[audit]\nstorage_state = "state.json"\n')

    report = audit(f"{site.url}/?token=hush", crawl=1)

    assert report.urls == [f"{site.url}/?token=hush", f"{site.url}/account"]
    assert [each for each in site.requests if "favicon" not in each] == [
        "GET /?token=hush",
        "GET /account",
    ]
    assert other.requests == []
    (row,) = repo.rows()
    assert (row["kind"], row["lint_score"], row["files_scanned"]) == ("audit", report.score, 2)
    assert row["lint_blocked"] == {"button-name": 1}
    assert not [word for word in ("hush", "biscuit", "Private", "127.0") if word in json.dumps(row)]


def get(site, path, **headers):
    connection = HTTPConnection(site.origin.removeprefix("http://"))
    connection.request("GET", path, headers={"Accept": "text/html"} | headers)
    response = connection.getresponse()
    return response.read().decode() if response.status == 200 else response.status


def test_a_folder_is_served_like_a_static_host_and_nothing_else_is(folder):
    shell = '<script src="/app/assets/a.js"></script>'
    files = {"index.html": shell, "assets/a.js": "js", "fares.html": "fares", ".env": "key"}
    for name, text in (files | {"café/index.html": "menu", "../secret.txt": "secret"}).items():
        folder.write(f"dist/{name}", text)
    (folder.path / "dist/link.txt").symlink_to(folder.path / "secret.txt")
    expected = {
        "/app/": shell,
        "/app/orders/7": shell,
        "/app/assets/a.js?v=1": "js",
        "/app/fares": "fares",
        "/app/caf%C3%A9/": "menu",
        "/app/caf%C3%A9": 302,
        **dict.fromkeys(("/app/gone.png", "/.env", "/link.txt", "/a%00.txt"), 404),
        **dict.fromkeys(
            ("/../secret.txt", "/%2e%2e/secret.txt", f"/{folder.path}/secret.txt"), 404
        ),
    }

    with open_sites(["dist"]) as (site,):
        assert site.starts == [f"{site.origin}/app/"]
        assert {path: get(site, path) for path in expected} == expected
        assert get(site, "/app/", Host="example.com") == 404
        assert site.label(f"{site.origin}/app/caf%C3%A9/?a=1") == "dist/café?a=1"


def test_addresses():
    same = (
        "http://a.test/",
        "http://A.test:80/index.html",
        "http://a.test#top",
        "http://a.test/#/",
    )
    assert len({page_key(url) for url in same}) == 1
    assert page_key("http://a.test/#/cart") != page_key("http://a.test/")
    site = Site("http://a.test", [])
    assert site.label("http://ann:secret@a.test/x") == "http://a.test/x"
    refused = ("https://a.test/", "http://a.test:81/", "mailto:a@a.test", "http://a.test/?sign_out")
    assert not any(map(site.may_crawl, refused))
    assert all(map(site.may_crawl, ("http://a.test/v1.2", "http://a.test/blog/outings.html")))


@pytest.mark.parametrize(
    ("target", "options", "message"),
    [
        ("gone.html", {}, "gone.html does not exist"),
        ("localhost:3000", {}, "write http://localhost:3000"),
        ("ftp://a.test/", {}, "Give an http or https URL"),
        ("http://a.test:port/", {}, "Give an http or https URL"),
        ("empty", {}, "holds no HTML page"),
        ("other.json", {}, "not an HTML file"),
        ("a.html", {"threshold": "hihg"}, "unknown threshold"),
        ("a.html", {"baseline": "other.json"}, "not an audit report"),
        ("a.html", {"storage_state": "other.json"}, "not a Playwright storage state"),
        ("a.html", {"storage_state": "gone.json"}, "does not exist"),
        ("a.html", {"browser": "./gone"}, "is not a program"),
    ],
)
def test_bad_usage_names_its_cause(folder, target, options, message):
    folder.write("a.html", NAMELESS)
    folder.write("other.json", "[]")
    folder.write("empty/a.txt", "")

    with pytest.raises(UsageError, match=message):
        audit(target, **options)


def test_a_missing_browser_or_extra_gives_the_remedy(folder, monkeypatch):
    folder.write("a.html", NAMELESS)
    monkeypatch.setattr(browser, "_PROGRAMS", ())
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(folder.path))
    with pytest.raises(UsageError, match="playwright install chromium"):
        audit("a.html")

    hide = "import sys; sys.modules['playwright'] = None; from uxhooks.cli import main; "
    done = folder.run(sys.executable, "-c", hide + "sys.exit(main())", "audit", "a.html", status=2)
    assert "pip install 'uxhooks[browser]'" in done.stderr


@pytest.mark.parametrize(("user", "kept"), [(0, False), (1000, True)])
def test_only_root_goes_without_the_sandbox(folder, monkeypatch, user, kept):
    folder.write("a.html", NAMELESS)
    folder.write("record", f'#!/bin/sh\necho "$@" > {folder.path}/flags\n').chmod(0o755)
    monkeypatch.setattr(browser.os, "geteuid", lambda: user)

    with pytest.raises(UsageError, match="did not start as a browser"):
        audit("a.html", browser="./record")

    assert ("--no-sandbox" not in folder.read("flags")) == kept
    assert "--disable-background-networking" in folder.read("flags")


def stand_in(path, mark):
    """A program that only leaves a mark."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\ntouch {mark}\n")
    path.chmod(0o755)


@pytest.mark.parametrize(
    ("setting", "fault"),
    [
        ("bin/chrome", "inside the repository"),
        ("{repo}/bin/chrome", "inside the repository"),
        ("chrome", "inside the repository"),  # through PATH, as under `npm run`
        ("{outside}/link-in-chrome", "inside the repository"),
        ("./link-out-chrome", "inside the repository"),
        ("{outside}/runner", "not named like Chromium"),
    ],
)
def test_the_config_cannot_start_a_program_of_its_own(repo, tmp_path, monkeypatch, setting, fault):
    outside, mark = tmp_path / "outside", tmp_path / "started"
    stand_in(repo.path / "bin/chrome", mark)
    stand_in(outside / "runner", mark)
    (outside / "link-in-chrome").symlink_to(repo.path / "bin/chrome")
    (repo.path / "link-out-chrome").symlink_to(outside / "runner")
    monkeypatch.setenv("PATH", str(repo.path / "bin"), prepend=os.pathsep)
    setting = setting.format(repo=repo.path, outside=outside)
    repo.write(".ux/config.toml", f'[audit]\nbrowser = "{setting}"\n')
    repo.write("a.html", NAMELESS)

    with pytest.raises(UsageError, match=f"{fault}.*--browser"):
        audit("a.html")

    assert not mark.exists()


@pytest.mark.parametrize(("setting", "flag"), [("../opt/chrome", None), ("./own", "./own")])
def test_an_installed_browser_or_the_users_choice_is_started(repo, tmp_path, setting, flag):
    mark = tmp_path / "started"
    stand_in(repo.path / setting, mark)
    repo.write(".ux/config.toml", f'[audit]\nbrowser = "{setting}"\n')
    repo.write("a.html", NAMELESS)

    with pytest.raises(UsageError, match="did not start as a browser"):
        audit("a.html", browser=flag)

    assert mark.exists()


def test_no_browser_is_taken_from_the_working_folder(folder, tmp_path, monkeypatch):
    stand_in(folder.path / "own-chrome", tmp_path / "started")
    folder.write("a.html", NAMELESS)
    monkeypatch.setattr(browser, "_PROGRAMS", ("own-chrome",))
    monkeypatch.setenv("PATH", os.curdir, prepend=os.pathsep)
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(folder.path))

    with pytest.raises(UsageError, match="no Chromium or Chrome was found"):
        audit("a.html")


def test_a_page_whose_styles_lie_above_its_folder_says_what_to_do(folder):
    folder.write("site.css", "p { color: #ccc }")
    folder.write("docs/a.html", page("<p>Fares</p>", '<link rel="stylesheet" href="../site.css">'))

    assert [text for _, text in audit("docs/a.html").warnings] == [
        "the stylesheet /site.css did not load",
        "only docs is served. For styles above it, audit the top folder with --crawl",
    ]
