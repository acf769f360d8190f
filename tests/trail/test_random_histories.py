"""No commit shows another's why. `python -m benchmarks.histories` runs many more seeds."""

import pytest

from tests.trail.histories import History, make_template

REGRESSIONS = [
    267,  # An unseen soft reset, beside a twin on another branch
    541,  # A squash whose last part was discarded and redone
    638,  # A recommit of a squash that names its parts
    1047,  # Discarded work that cancels its parent
    1463,  # Two unseen rewrites, beside a twin that was rewritten too
    1847,  # A soft reset after an aborted merge
    4628,  # An unseen soft reset, beside a twin that was rebased unseen
    5056,  # Amended unseen, discarded, and written again
    5544,  # Rebased unseen, discarded, and written again
    5993,  # A squash of an unseen commit, beside its explained twin
    6935,  # As 5056, on a branch that was then squashed and deleted
    8081,  # A sum over another live branch, whose last commit no hook saw
    8113,  # A reworded commit, whose children on another branch cancel out
]


@pytest.mark.parametrize("seeds", [range(15), range(15, 30), REGRESSIONS], ids=str)
def test_no_why_is_misplaced_and_none_that_a_hook_saw_is_lost(tmp_path, seeds):
    template, shown = make_template(tmp_path / "template"), []
    for seed in seeds:
        history = History(template, tmp_path / str(seed), seed).play()
        found = history.check()
        assert (found["misplaced"], found["lost"]) == ([], []), (seed, history.log)
        shown += found["shown"]
    assert shown
