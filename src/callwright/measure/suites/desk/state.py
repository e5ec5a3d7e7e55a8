"""What is on the desk, as a case file writes it."""

from collections import Counter
from datetime import date, datetime, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator
from pydantic_core import to_jsonable_python

from callwright.measure.suites.desk import paths
from callwright.measure.suites.desk.tables import to_csv


def _path(path: str) -> str:
    if not paths.clean(path):
        raise ValueError("give a path below home, such as Notes/plan.txt")
    return paths.clean(path)


def _refuse_repeats(what: str, names: list[str]) -> None:
    counts = Counter(name.casefold() for name in names)
    for name in names:
        if counts[name.casefold()] > 1:
            raise ValueError(f"two things on the desk have the {what} '{name}' (case is ignored); rename one")


Json = Annotated[Any, AfterValidator(to_jsonable_python)]
DeskPath = Annotated[str, AfterValidator(_path)]
LocalTime = Annotated[datetime, AfterValidator(lambda moment: moment.replace(tzinfo=None))]
Minutes = Annotated[int, Field(ge=1, le=525_600)]
Address = Annotated[str, AfterValidator(str.lower)]
Priority = Literal["low", "medium", "high"]


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, coerce_numbers_to_str=True)


class File(Form):
    text: str = ""
    """What the file says: a document's text, the words in a picture, or a recording's `Name: words` lines."""
    rows: list[dict[str, Json]] = Field(default_factory=list)
    """In place of `text`: the table in a spreadsheet or a picture."""
    tables: dict[str, list[dict[str, Json]]] = Field(default_factory=dict)
    """A database's tables."""
    fields: dict[str, Json] = Field(default_factory=dict)
    """The labelled values of a receipt, an invoice, a card or a PDF form."""
    scanned: bool = False
    """A PDF whose pages are pictures."""
    modified: date | None = None
    size_mb: float = Field(default=0.1, ge=0)

    @model_validator(mode="after")
    def _rows_become_text(self) -> Self:
        if self.rows and self.text:
            raise ValueError("give 'text' or 'rows', not both")
        if self.rows:
            self.text, self.rows = to_csv(self.rows), []
        return self


FileForm = Annotated[
    File,
    BeforeValidator(
        lambda value: value if isinstance(value, dict | File) else {"text": value}, json_schema_input_type=str | File
    ),
]


class Todo(Form):
    id: str
    title: str
    status: Literal["open", "done"] = "open"
    due_date: date | None = None
    priority: Priority = "medium"
    tags: list[str] = Field(default_factory=list)
    notes: str = ""


class Span(Form):
    start: LocalTime
    duration_minutes: Minutes = 30

    @property
    def end(self) -> datetime:
        return self.start + timedelta(minutes=self.duration_minutes)


class Repeat(Form):
    frequency: Literal["daily", "weekly", "monthly"]
    count: int | None = Field(default=None, ge=1)


class Event(Span):
    id: str
    title: str
    attendees: list[Address] = Field(default_factory=list)
    location: str = ""
    repeat: Repeat | None = None


class Letter(Form):
    sender: Address
    date: date
    body: str


class Thread(Form):
    id: str
    subject: str
    messages: list[Letter] = Field(min_length=1)
    unread: bool = False
    archived: bool = False


class AuditEntry(Form):
    time: LocalTime
    tool: str
    status: Literal["succeeded", "failed"] = "succeeded"
    session: str = "earlier"


class Plugin(Form):
    name: str
    version: str


class Process(Form):
    name: str
    cpu: float = 0.0
    memory_mb: int = 0


class System(Form):
    os: str = "DeskOS 12"
    memory_gb: float = 16
    free_disk_gb: float = 120
    battery_percent: int = 80


class DeskState(Form):
    files: dict[DeskPath, FileForm] = Field(default_factory=dict)
    """Each file's path, with its text or a description."""
    folders: list[DeskPath] = Field(default_factory=list)
    """Empty folders; those that hold files exist anyway."""
    indexed: list[DeskPath] = Field(default_factory=list)
    """The files and folders in the knowledge base."""
    tasks: list[Todo] = Field(default_factory=list)
    events: list[Event] = Field(default_factory=list)
    busy: dict[Address, list[Span]] = Field(default_factory=dict)
    """When other people are not free."""
    threads: list[Thread] = Field(default_factory=list)
    clipboard: str = ""
    actions: list[AuditEntry] = Field(default_factory=list)
    """The audit log before the task begins."""
    plugins: list[Plugin] = Field(default_factory=list)
    processes: list[Process] = Field(default_factory=list)
    system: System = Field(default_factory=System)

    @field_validator("files", mode="before")
    @classmethod
    def _names_each_file_once(cls, files: object) -> object:
        if isinstance(files, dict):
            _refuse_repeats("path", [paths.clean(str(path)) for path in files])
        return files

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        folders = {*self.folders, *(parent for path in (*self.files, *self.folders) for parent in paths.parents(path))}
        items: list[Todo | Event | Thread] = [*self.tasks, *self.events, *self.threads]
        _refuse_repeats("id", [item.id for item in items])
        _refuse_repeats("path", [*self.files, *sorted(folders)])
        for path in self.indexed:
            if path not in self.files and path not in folders:
                raise ValueError(f"'{path}' is indexed but is not among the desk's files and folders")
        self.folders = sorted(folders)
        return self
