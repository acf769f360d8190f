"""The built-in rules, a module for each topic. Importing a module registers its rules."""
