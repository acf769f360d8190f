"""A project that has been through recommend and persist save."""

import pytest

from uxhooks.decisions import Ledger
from uxhooks.design import Brief
from uxhooks.project import find_project
from uxhooks.workflows.persisting import save_system
from uxhooks.workflows.recommending import recommend_for


@pytest.fixture
def saved(repo):
    project = find_project(str(repo.path))
    brief = Brief(industry="bakery", tone="warm", forbidden="no glassmorphism")
    recommend_for(project, brief, Ledger(project, enabled=False))
    save_system(project)
    return repo
