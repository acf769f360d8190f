"""Tells which rows are about the same piece of work, so that counts take it once."""

from uxhooks.decisions.rows import Row


def commit_of(row: Row) -> str | None:
    """The same for a commit's cherry-picks, and for the parts of a squash. None if no commit."""
    if row.get("sha") and row.get("author_key"):
        return f"{row['author_key']} {row.get('patch_id')}"
    return row.get("sha")


def attempt_of(row: Row) -> str | None:
    """The same for each retry of one commit, since all start from one HEAD. None for other runs."""
    if row.get("kind") == "lint" and row.get("lint_mode") == "staged":
        return f"{row.get('branch')} {row.get('base_sha')}"
    return None


def rules_in(row: Row, column: str) -> list[str]:
    counts = row.get(column)
    return [rule for rule, count in counts.items() if count] if isinstance(counts, dict) else []
