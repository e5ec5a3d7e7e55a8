"""Where tools come from: files, MCP servers and Python functions."""

from callwright.tools.definitions import read_tools
from callwright.tools.functions import python_toolbox
from callwright.tools.masking import shown
from callwright.tools.sources import DESK, load_catalogue, open_toolbox

__all__ = ["DESK", "load_catalogue", "open_toolbox", "python_toolbox", "read_tools", "shown"]
