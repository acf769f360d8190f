"""Getting Git to run the four hooks, beside whatever hooks a repository already has."""
