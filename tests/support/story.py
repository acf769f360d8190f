"""The project in which real assistants are run, and their captured payloads are replayed."""

from tests.support.sandbox import CHECKOUT
from tests.support.wiring import CLEAN, init

PAYLOADS = CHECKOUT / "tests" / "agent" / "payloads"
PROJECT = "/project"  # stands for the project's folder in the payloads
CONSTRAINT = "keep the team photo first"
REJECTED = "".join(f"step{n} = ask_about(topic{n}, screen{n * 7})\n" for n in range(12))
REJECTED_BECAUSE = "people gave up halfway"


def prepare(repo):
    """A branch with a constraint on team.html, and reverted work. Every commit has its why."""
    repo.commit("Start", {"README.md": "# Bakery\n"})
    init(repo)
    repo.git("switch", "-c", "feature")
    message = f"Add the team\n\nWhy: people ask who bakes\nConstraint: {CONSTRAINT}"
    repo.commit(message, {"team.html": CLEAN})
    repo.commit("Add a wizard because orders were incomplete", {"wizard.py": REJECTED})
    repo.git("revert", "--no-edit", "HEAD")
    repo.ux("enrich", "--why", REJECTED_BECAUSE)
