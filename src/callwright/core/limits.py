"""The largest input that Callwright takes. Each is well above real use; past one, the answer is a refusal."""

MEGABYTE = 1_000_000

MAX_FILE_BYTES = 100 * MEGABYTE
MAX_NESTING = 100
"""Levels of lists and mappings within each other."""
MAX_VALUES = 10_000_000
"""Values in one file, or cells in one table."""
MAX_ALIAS_VALUES = 2_000_000
"""Values that a YAML file's aliases add to it. Long text counts as one value for every 50 characters."""
MAX_WORKBOOK_BYTES = 200 * MEGABYTE
"""A workbook, unzipped."""
MAX_TOOLS = 10_000
MAX_MCP_MESSAGE_BYTES = 50 * MEGABYTE
MCP_START_SECONDS = 30.0
"""For an MCP server to start and list its tools."""
MCP_CALL_SECONDS = 300.0
