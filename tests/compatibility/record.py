"""Records what a release stores and offers, in `releases/VERSION/`. Run it once for each release:

    RELEASE_VENV/bin/python tests/compatibility/record.py RELEASE_CHECKOUT

The environment holds the release with its `mcp` extra. A recording is never edited afterwards,
except to remove a result that was wrong.
"""

import json
import os
import shlex
import sys
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

# Last on the path, so that it supplies `tests` and the installed release supplies `uxhooks`.
sys.path.append(str(Path(__file__).resolve().parents[2]))

import uxhooks
from tests.compatibility import calls, projects, snapshot, surface
from tests.support.sandbox import CHECKOUT
from uxhooks.decisions import read_all

_GIT_CONFIG = "[user]\nname = Test User\nemail = test@example.com\n[init]\ndefaultBranch = main\n"


@contextmanager
def scratch_folder():
    """A folder for a project, with an empty HOME and none of the caller's environment."""
    with TemporaryDirectory() as name:
        home = Path(name).resolve()
        (home / ".gitconfig").write_text(_GIT_CONFIG)
        os.environ.clear()
        os.environ.update(HOME=str(home), GIT_CONFIG_NOSYSTEM="1", GIT_EDITOR="true")
        os.environ["PATH"] = os.pathsep.join((os.path.dirname(sys.executable), os.defpath))
        yield home / "project"


@contextmanager
def bakery(release):
    with scratch_folder() as folder:
        repo = snapshot.restore(release / "bakery.json", folder)
        with chdir(folder):
            yield repo


def write(path, sections):
    """One entry on each line, which keeps the file short and its diffs readable."""

    def lines(entries):
        return ",\n".join(f"  {json.dumps(k)}: {json.dumps(v)}" for k, v in entries.items())

    body = ",\n".join(f' "{name}": {{\n{lines(entries)}\n }}' for name, entries in sections.items())
    path.write_text(f"{{\n{body}\n}}\n")


def record_answers(release, checkout):
    with bakery(release) as repo:
        reads = {line: json.loads(repo.ux(*shlex.split(line)).stdout) for line in calls.READS}
        answers = {"commands": reads, "read_all": {row["id"]: row for row in read_all()}}
    schema = snapshot.read_json(checkout / "schemas" / "ledger-row.schema.json")
    write(release / "answers.json", answers | {"row_schema": schema})


def record_surface(release, checkout):
    found = {"commands": surface.commands(), "hook_ids": surface.hook_ids(checkout)}
    with bakery(release) as repo:
        found["ids"] = surface.ids()
        found["python"] = surface.python_api(repo)
    with bakery(release) as repo:
        found["mcp_calls"] = calls.MCP_CALLS
        found["mcp"] = surface.mcp_tools(repo, calls.MCP_CALLS)
    for group, lines in calls.COMMANDS.items():
        with bakery(release) as repo:
            found[f"run {group}"] = surface.run_commands(repo, lines)
    write(release / "surface.json", found)


def main(checkout):
    if Path(uxhooks.__file__).is_relative_to(CHECKOUT / "uxhooks"):
        sys.exit("Run this with the Python of an installed release.")
    release = snapshot.RELEASES / uxhooks.__version__
    release.mkdir()
    for name in projects.OWN_HOOK_PATHS:
        with scratch_folder() as folder:
            snapshot.save(projects.build(name, folder), release / f"{name}.json")
    record_answers(release, checkout)
    record_surface(release, checkout)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
