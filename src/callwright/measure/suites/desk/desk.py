"""The desk while it is in use, and what its tools share."""

import posixpath
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel

from callwright.core.errors import did_you_mean
from callwright.measure.suites.desk import paths
from callwright.measure.suites.desk.state import DeskState, File

Handler = Callable[..., Any]
HANDLERS: dict[str, Handler] = {}

_READERS = {
    "document.extract_text": ("pdf", "docx"),
    "ocr.read_image": ("png", "jpg", "jpeg"),
    "data.read_spreadsheet": ("xlsx",),
    "data.query_database": ("db", "sqlite"),
    "meeting.transcribe_audio": ("mp3", "m4a", "wav", "mp4"),
    "security.decrypt_file": ("enc",),
}
PLAIN_TEXT = "filesystem.read_file"


class Refusal(Exception):
    """A tool cannot do what was asked. The message goes to the model."""


class WrongTool(Refusal):
    """The arguments are sound, but the job is another tool's."""


def simulates(server: str) -> Callable[[Handler], Handler]:
    """Registers a function as the tool `server.function_name`. Its first parameter is the desk."""

    def register(handler: Handler) -> Handler:
        HANDLERS[f"{server}.{handler.__name__}"] = handler
        return handler

    return register


class Desk:
    def __init__(self, start: DeskState, now: datetime) -> None:
        self.state = start.model_copy(deep=True)
        self.now = now.replace(tzinfo=None)
        self.indexed = {path for entry in start.indexed for path in start.files if paths.is_within(path, entry)}
        self.drafts: list[dict[str, Any]] = []
        self.sent: list[dict[str, Any]] = []
        self.opened: list[dict[str, Any]] = []
        self.erased: set[str] = set()
        """Files that were deleted without passing through the trash."""
        self._ids = {item.id.upper() for group in (start.tasks, start.events) for item in group}

    @property
    def today(self) -> date:
        return self.now.date()

    def new_id(self, letter: str) -> str:
        """An id that nothing has had, not even something since removed."""
        numbers = [int(known[2:]) for known in self._ids if known[:2] == f"{letter}-" and known[2:].isdecimal()]
        self._ids.add(fresh := f"{letter}-{max(numbers, default=0) + 1}")
        return fresh

    def spell(self, path: str) -> str:
        """The clean path, with the capitals that its existing parts have on the desk."""
        known = {name.casefold(): name for name in (*self.state.folders, *self.state.files)}
        spelled = ""
        for part in paths.clean(path).split("/"):
            spelled = posixpath.join(spelled, part)
            spelled = known.get(spelled.casefold(), spelled)
        return spelled

    def is_folder(self, path: str) -> bool:
        return not path or path in self.state.folders

    def existing(self, path: str) -> str:
        spelled = self.spell(path)
        if spelled in self.state.files or self.is_folder(spelled):
            return spelled
        names = [*self.state.files, *self.state.folders]
        base = posixpath.basename(spelled).casefold()
        elsewhere = [name for name in names if posixpath.basename(name).casefold() == base]
        hint = f" Did you mean '{elsewhere[0]}'?" if elsewhere else did_you_mean(spelled, names)
        raise Refusal(f"There is no '{path}'.{hint or ' Find it with filesystem.search_files.'}")

    def under(self, path: str) -> dict[str, File]:
        """The file at this path, or every file below this folder."""
        root = self.existing(path)
        return {name: file for name, file in sorted(self.state.files.items()) if paths.is_within(name, root)}

    def file(self, path: str, *readers: str) -> tuple[str, File]:
        """One file with its own spelling. Given `readers`, it must be of a kind that one of those tools reads."""
        name = self.existing(path)
        if name not in self.state.files:
            raise WrongTool(f"'{path}' is a folder. See its files with filesystem.list_dir.")
        if readers and self.reader(name) not in readers:
            raise WrongTool(f"This tool cannot read '{name}'. Use {self.reader(name)}.")
        return name, self.state.files[name]

    def reader(self, path: str) -> str:
        """The tool that opens this file."""
        ending = paths.suffix(path)
        if ending == "pdf" and self.state.files[path].scanned:
            return "ocr.read_scanned_pdf"
        return next((tool for tool, endings in _READERS.items() if ending in endings), PLAIN_TEXT)

    def make_folders(self, folders: Sequence[str]) -> None:
        for folder in folders:
            if folder in self.state.files:
                raise Refusal(f"'{folder}' is a file, not a folder.")
        self.state.folders = sorted({*self.state.folders, *folders} - {""})

    def save(self, path: str, file: File) -> str:
        """Creates or replaces a file, and any missing folders above it."""
        name = self.spell(path)
        if self.is_folder(name):
            raise Refusal(f"'{path}' is a folder. Give a path that ends in a file name.")
        self.make_folders(paths.parents(name))
        self.state.files[name] = file.model_copy(update={"modified": self.today}, deep=True)
        return name

    def remove(self, path: str) -> None:
        for name in self.under(path):
            del self.state.files[name]
        self.state.folders = [folder for folder in self.state.folders if not paths.is_within(folder, path)]


class _Identified(Protocol):
    id: str


_Item = TypeVar("_Item", bound=_Identified)


def by_id(items: Iterable[_Item], wanted: str, finder: str) -> _Item:
    for item in items:
        if item.id.casefold() == wanted.strip().casefold():
            return item
    raise Refusal(f"Nothing has the ID '{wanted}'. Look the ID up with {finder}.")


def brief(item: BaseModel) -> dict[str, Any]:
    """An item without its empty fields, id first: every token of a result costs the model time."""
    fields = {name: value for name, value in item.model_dump(mode="json").items() if value not in (None, "", [])}
    return {"id": fields["id"], **fields} if "id" in fields else fields


def update(item: BaseModel, **changes: object) -> dict[str, Any]:
    given = {name: value for name, value in changes.items() if value is not None}
    if not given:
        raise Refusal(f"Nothing to change. Give at least one of {', '.join(changes)}.")
    for name, value in given.items():
        setattr(item, name, value)
    return brief(item)
