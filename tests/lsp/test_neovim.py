"""The language server in headless Neovim."""

import json
from pathlib import Path


def test_neovim_shows_findings_and_waives_one(repo, neovim):
    repo.commit("Start", {"a.html": '<img src="old.png" width="4" height="4">\n'})
    script = Path(__file__).with_name("neovim.lua")

    done = repo.run(
        *(neovim, "--headless", "--clean", "-n", "a.html", "-c", f"luafile {script}", "-c", "cquit")
    )

    seen, old = json.loads(done.stdout), ["image-name", "HINT", 0, 0]
    assert seen["opened"] == seen["waived"] == [old]
    assert seen["typed"] == [old, ["image-name", "ERROR", 1, len("<p>😀</p>".encode())]]
    assert [code for code, *_ in seen["unexplained"]] == [
        "image-name",
        "unused-waiver",
        "image-name",
    ]
    assert seen["waiver"] == "<!-- uxhooks-ignore image-name: a spacer -->"
