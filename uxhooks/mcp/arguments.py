"""Argument types that several tools share, and paging."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

Result = dict[str, Any]
Texts = list[str] | str | None
Severity = Literal["low", "medium", "high", "critical"]

Limit = Annotated[int, Field(ge=1, le=100, description="The maximum number of items.")]
Offset = Annotated[int, Field(ge=0, description="Items to skip: the last `next_offset`.")]
NoLog = Annotated[bool, Field(description="Write nothing to the ledger.")]


def as_list(texts: Texts) -> list[str]:
    return [texts] if isinstance(texts, str) else texts or []


def paged(result: Mapping[str, Any], key: str, limit: int, offset: int) -> Result:
    """The result with one page of its list at `key`, and what is needed to get the next."""
    items: Sequence[object] = result[key]
    end = offset + limit
    return {
        **result,
        key: items[offset:end],
        "total": len(items),
        "next_offset": end if end < len(items) else None,
    }
