"""The hosted API: routes under `/v1`, and MCP tools. Both only translate for the service."""
