"""Git hooks for interfaces: a lint gate, a decision trail and a design recommender."""

__version__ = "0.1.0"
