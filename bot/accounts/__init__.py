"""People's own accounts at MCP servers: their tokens, their tools, and signing in."""
