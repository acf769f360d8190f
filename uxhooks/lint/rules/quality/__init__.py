"""Rules of craft: what makes a page slower, or harder to read or to maintain."""
