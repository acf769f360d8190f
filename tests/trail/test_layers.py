"""Inside the trail, imports point down, so its jobs can change apart."""

import re
from graphlib import TopologicalSorter

from tests.support.sandbox import CHECKOUT

LEVELS = {"identity": 1, "record": 2, "query": 2, "report": 3, "gate": 3, "sync": 3}


def imports():
    """For each module of the trail, the others that it imports."""
    root = CHECKOUT / "uxhooks/trail"
    names = {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for path in root.rglob("*.py")
    }
    pattern = re.compile(r"from uxhooks\.trail\.([\w.]+) import")
    return {name: set(pattern.findall(path.read_text("utf-8"))) for name, path in names.items()}


def test_each_job_imports_only_lower_ones():
    jobs = {
        (source.partition(".")[0], target.partition(".")[0])
        for source, targets in imports().items()
        for target in targets
    }
    upward = {(a, b) for a, b in jobs if a != b and LEVELS.get(b, -1) >= LEVELS.get(a, 0)}
    assert ("query", "identity") in jobs
    assert upward == set()


def test_no_module_is_in_an_import_cycle():
    graph = imports()
    assert set(TopologicalSorter(graph).static_order()) == graph.keys()
