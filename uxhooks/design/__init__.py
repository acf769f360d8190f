"""Turns a brief into a design system."""

from uxhooks.decisions import Ledger, Scope
from uxhooks.design.brief import Brief
from uxhooks.design.recommender import Recommendation, build_recommendation
from uxhooks.project import find_project

__all__ = ["Brief", "recommend"]


def recommend(brief: Brief, scope: Scope = Scope.BOTH, direction: int = 1) -> Recommendation:
    """What `uxhooks recommend --json` prints. It learns from the ledger, and writes nothing."""
    return build_recommendation(brief, Ledger(find_project(), scope), direction)
