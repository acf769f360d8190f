"""Steps that span features. The command line, the hooks and the MCP server all call these."""
