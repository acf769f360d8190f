"""The MCP door: each tool reads its arguments, calls a feature and returns data."""
