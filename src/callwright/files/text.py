"""Bytes to text, whatever the encoding and line ends, and text to disk."""

import contextlib
import gzip
import io
import logging
import os
import re
import unicodedata
import uuid
import zlib
from collections.abc import Iterable
from pathlib import Path

import chardet

from callwright.core.errors import CallwrightError, InputError, did_you_mean
from callwright.core.limits import MAX_FILE_BYTES, MAX_VALUES, MEGABYTE
from callwright.files.inputs import record_input

_log = logging.getLogger(__name__)

# Other Latin code pages are left out: a few accents cannot tell them from Windows-1252, which would then be misread.
_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "cp1251",
    "cp1253",
    "cp932",
    "cp949",
    "gb18030",
    "big5",
)


class WriteError(CallwrightError):
    """The path is sound, but the disk is full or failing."""

    def __init__(self, message: str, strerror: str | None = None) -> None:
        super().__init__(message)
        self.strerror = strerror


def read_bytes(path: Path) -> bytes:
    record_input(path)
    try:
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > MAX_FILE_BYTES
            # A pipe has no size to ask for.
            content = b"" if too_large else file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file.{did_you_mean(path.name, neighbours(path))}") from None
    except (OSError, ValueError) as error:
        reason = "it is a folder" if os.path.isdir(path) else getattr(error, "strerror", error)  # noqa: PTH112
        raise InputError(f"{path}: cannot read this as a file: {reason}.") from None
    if too_large or len(content) > MAX_FILE_BYTES:
        raise InputError(f"{path}: the file is larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB. Split it.")
    return content


def neighbours(path: Path) -> list[str]:
    """The names in the folder where the path would be."""
    try:
        return [entry.name for entry in path.parent.iterdir()]
    except (OSError, ValueError):
        return []


def read_text(path: Path | str) -> str:
    """The file's text, unpacked if it is gzipped, with every line end as a line feed."""
    text = _decode(_unpacked(read_bytes(Path(path)), path), path)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(
            f"{path}, line {line}: there is a NUL byte, so this is not a text file. Save it as UTF-8 text."
        )
    # Windows tools leave a doubled carriage return, a mark at each join of two files, and Ctrl-Z at the end.
    text = re.sub(r"\r\r\n|\r\n?", "\n", text) if "\r" in text else text
    return text.lstrip("\ufeff").replace("\n\ufeff", "\n").removesuffix("\x1a")


def read_values(path: Path | str) -> str:
    """Text that is about to be parsed: within the limit, with composed accents, and without a code fence around it."""
    text = read_text(path)
    # Nearly every value follows one of these marks, and counting them takes no time.
    # YAML's dashes count apart: most stand at a line's start, but one line can open many lists.
    if len(text) > MAX_VALUES and max(sum(map(text.count, ",;|\t[{\n")), text.count("- ")) > MAX_VALUES:
        raise InputError(f"{path}: the file holds more than the limit of {MAX_VALUES:,} values. Split it.")
    if text.startswith("```") and (fenced := text.rstrip()).endswith("\n```"):
        text = fenced[fenced.index("\n") : -3]
    return unicodedata.normalize("NFC", text)


def _unpacked(content: bytes, path: Path | str) -> bytes:
    if not content.startswith(b"\x1f\x8b"):
        return content
    try:
        with gzip.open(io.BytesIO(content)) as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{path}: the gzip file is cut off or damaged. Fetch or pack it again.") from None
    if len(content) > MAX_FILE_BYTES:
        raise InputError(
            f"{path}: unpacked, the file is larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB. Split it."
        )
    return content


def _decode(content: bytes, path: Path | str) -> str:
    encoding = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)["encoding"]
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}, line {line}: this is not a text file, or it is cut off or mixes encodings. "
            "Save it as UTF-8 (in Excel, 'CSV UTF-8')."
        ) from None
    if encoding and not encoding.lower().startswith("utf") and not content.isascii():
        _log.warning("%s is not UTF-8; reading it as %s. If accents look wrong, save it as UTF-8.", path, encoding)
    return text


def write_atomically(path: Path | str, text: str | bytes | Iterable[str]) -> None:
    """Writes UTF-8, making the folders on the way. A reader sees the old file or the new one, never a part."""
    parts = [text] if isinstance(text, str | bytes) else text
    content = (part if isinstance(part, bytes) else part.encode("utf-8", errors="backslashreplace") for part in parts)
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(b"".join(content))  # A device or a pipe must not be replaced.
        else:
            _replace(Path(path).resolve(), content)
    except OSError as error:
        bad_path = isinstance(error, PermissionError | IsADirectoryError | NotADirectoryError | FileExistsError)
        message = f"{path}: cannot write the file: {error.strerror}."
        raise (InputError(message) if bad_path else WriteError(message, error.strerror)) from None


def append_line(path: Path, line: str) -> None:
    """Adds all of the line or none, so that a full disk leaves no torn one. A new file is for its owner alone."""
    with open(path, "ab", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        size, rest = os.fstat(file.fileno()).st_size, memoryview(line.encode())
        try:
            while rest:
                rest = rest[file.write(rest) :]
        except OSError:
            with contextlib.suppress(OSError):
                file.truncate(size)
            raise


def _replace(path: Path, content: Iterable[bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("xb") as file:
            with contextlib.suppress(OSError):
                draft.chmod(path.stat().st_mode)
            file.writelines(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
