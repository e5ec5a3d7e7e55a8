import json
from pathlib import Path

from callwright.core.tools import Catalogue, Tool
from callwright.models.dialects import read_reply

TOOLS_FILE = Path(__file__).parents[1] / "data/replies/tools.json"
TOOLS = Catalogue(Tool(**entry["function"]) for entry in json.loads(TOOLS_FILE.read_text(encoding="utf-8")))


def read(text, finish_reason="stop", tools=TOOLS, **options):
    return read_reply({"role": "assistant", "content": text}, finish_reason, tools, **options)
