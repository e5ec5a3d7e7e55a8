"""Reading files as people save them, and writing files whole. Every fault is an InputError that names its place."""

from callwright.files.data import read_data, read_json_lines
from callwright.files.text import read_text, write_atomically

__all__ = ["read_data", "read_json_lines", "read_text", "write_atomically"]
