"""The MCP server: each tool reads its arguments, calls a feature and returns data."""
