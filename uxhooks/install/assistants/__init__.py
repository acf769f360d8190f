"""Instructions, skills, hooks and the MCP server, set up for each coding assistant."""
