"""The types of file that a tool says it is for."""

import re

from callwright.core.tools import Tool
from callwright.strategies.matching.mentions import Mention
from callwright.strategies.matching.slots import slots_of

_FILE_TYPES = {
    "txt md log ini env cfg": r"plain text|text file|txt|markdown",
    "png jpg jpeg gif heic tiff bmp webp": r"image|photo|picture|screenshot",
    "pdf": r"pdfs?",
    "doc docx odt": r"docx|word document",
    "csv tsv xls xlsx ods": r"csv|excel|xlsx|spreadsheet",
    "mp3 wav m4a mp4 ogg flac mov": r"audio|recording|video",
    "db sqlite sqlite3": r"database|sqlite",
}


def file_fit(tool: Tool, file: Mention | None) -> int:
    """1 where the tool says that it is for this type of file, and -1 where it is for others only."""
    paths = [slot.about for slot in slots_of(tool) if slot.kind == "path"]
    own = next((words for ends, words in _FILE_TYPES.items() if file and file.extension in ends.split()), None)
    if own is None or not paths:
        return 0
    about = " ".join([tool.description, *paths])
    named = [words for words in _FILE_TYPES.values() if re.search(rf"\b(?:{words})\b", about, re.I)]
    return 1 if own in named else -bool(named)
