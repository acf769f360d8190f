"""Reads free words: splits them into phrases, marks their context, and picks a sense for each."""

from uxhooks.design.free_text.reader import FreeText, Reading, read_free_text

__all__ = ["FreeText", "Reading", "read_free_text"]
