"""Rules about what a page says and shows: unfinished work and stock content."""
