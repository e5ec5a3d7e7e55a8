"""Where tools come from: files, MCP servers and Python functions."""

from callwright.toolboxes.definitions import read_tools
from callwright.toolboxes.functions import python_toolbox
from callwright.toolboxes.masking import shown
from callwright.toolboxes.sources import DESK, load_catalogue, open_toolbox

__all__ = ["DESK", "load_catalogue", "open_toolbox", "python_toolbox", "read_tools", "shown"]
