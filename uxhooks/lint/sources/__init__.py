"""Which files to lint, and their content, from Git or the work tree."""
