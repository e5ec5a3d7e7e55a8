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

MAX_REPLY_BYTES = 16 * 2**20
MAX_REPLY_MARKERS = 100_000
"""Calls, and places where one may begin, in one reply. Each takes a model at least a token to write."""
MAX_REPLY_VALUES = 1_000_000
"""Arguments and items in the calls and the JSON of one reply."""

PATTERN_SECONDS = 1.0
"""How long one regular expression may search one text."""
MAX_PATTERN_GROWTH = 250_000
"""Characters that a regular expression gains when its repeats are written out, as compiling it does."""
SCHEMA_SECONDS = 3.0
"""CPU time for checking one call against its schema."""
