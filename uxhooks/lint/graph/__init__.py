"""How a project's files relate: imports, exports, components, and who depends on whom."""
