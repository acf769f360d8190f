"""The structural rules, a folder for each kind. A module registers its own functions."""
