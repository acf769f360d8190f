"""No commit shows another's why. `python -m benchmarks.histories` runs many more seeds."""

import pytest

from tests.trail.histories import History, make_template


@pytest.mark.parametrize("first_seed", [0, 10, 20, 260])
def test_no_why_is_misplaced_and_none_that_a_hook_saw_is_lost(tmp_path, first_seed):
    template, shown = make_template(tmp_path / "template"), []
    for seed in range(first_seed, first_seed + 10):
        history = History(template, tmp_path / str(seed), seed).play()
        found = history.check()
        assert (found["misplaced"], found["lost"]) == ([], []), (seed, history.log)
        shown += found["shown"]
    assert shown
