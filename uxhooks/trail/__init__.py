"""The decision trail: what was decided in each commit, and why."""
