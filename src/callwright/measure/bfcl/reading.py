"""Finding, checking and loading BFCL's files."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from callwright.core.errors import InputError, did_you_mean
from callwright.core.tools import Catalogue, Tool
from callwright.files import read_json_lines, read_text
from callwright.measure.bfcl.answers import expected_args
from callwright.measure.cases import Case, Expect, ExpectedCall, ReadyCase

_SHAPES = ("simple", "multiple", "parallel", "parallel_multiple", "irrelevance")
CATEGORIES = ("simple_python", *_SHAPES, *(f"live_{shape}" for shape in _SHAPES))
_KEY_FOLDER = "possible_answer"
_FILE_NAME = re.compile(r"BFCL_v\d+_(\w+)")
_ID = re.compile(r"([a-z_]+)_\d")
_FIRST_LINE = re.compile(r'\s*+\{(?=[^\n]*"id":)(?![^\n]*"(?:expect|cases)":)[^\n]*?"(?:question|ground_truth)": *\[')
_JSON_TYPES = {"dict": "object", "float": "number", "tuple": "array", "any": "string"}


class _Message(BaseModel):
    role: Literal["system", "user", "assistant"]
    content: str


class _Function(BaseModel):
    name: str = Field(min_length=1)
    description: str = ""
    parameters: dict[str, Any]


class _Question(BaseModel):
    id: str
    question: list[list[_Message]] = Field(min_length=1, max_length=1)
    function: list[_Function]


class _Answer(BaseModel):
    id: str
    ground_truth: list[dict[str, dict[str, list[Any]]]] = Field(min_length=1)


def is_bfcl(path: Path | str) -> bool:
    """True for any of BFCL's files, also those that `load_bfcl` refuses with a reason."""
    path = Path(path)
    if path.suffix.lower() not in (".json", ".jsonl") or not path.is_file():
        return False
    return bool(_FILE_NAME.fullmatch(path.stem) or _FIRST_LINE.match(read_text(path)))


def load_bfcl(path: Path | str) -> list[ReadyCase]:
    path = Path(path)
    if "format_sensitivity" in path.stem:  # The one file that is not JSON Lines.
        raise _unsupported(path, "format_sensitivity")
    key: dict[str, _Answer] | None = None
    cases: dict[str, ReadyCase] = {}
    for line, entry in read_json_lines(path):
        category = _category(path, line, entry)
        if key is None and "irrelevance" not in category:
            key = _read_key(path)
        with _blaming(path, line):
            question = _Question.model_validate(entry)
            if question.id in cases:
                raise ValueError(f"the id '{question.id}' is repeated.")
            cases[question.id] = _ready(path, question, category, key or {})
    if not cases:
        raise InputError(f"{path}: the file is empty.")
    return list(cases.values())


def _category(path: Path, line: int, entry: object) -> str:
    if not isinstance(entry, dict):
        raise InputError(f"{path}, line {line}: BFCL's files hold one JSON object a line.")
    if "ground_truth" in entry and "question" not in entry:
        raise InputError(f"{path}: this is an answer key. Give the file of questions, one folder above {_KEY_FOLDER}/.")
    named = [found[1] for found in (_ID.match(str(entry.get("id"))), _FILE_NAME.fullmatch(path.stem)) if found]
    category = next((name for name in named if name in CATEGORIES), None)
    if category is None:
        raise _unsupported(path, named[-1] if named else path.stem)
    return category


def _unsupported(path: Path, category: str) -> InputError:
    return InputError(
        f"{path}: BFCL's category '{category}' is not supported. "
        f"The supported ones are single-turn, with Python's types: {', '.join(CATEGORIES)}."
    )


def _read_key(questions: Path) -> dict[str, _Answer]:
    path = questions.parent / _KEY_FOLDER / questions.name
    if not path.is_file():
        raise InputError(f"{questions}: its answer key is missing. Put it at {path}, as BFCL does.")
    key: dict[str, _Answer] = {}
    for line, entry in read_json_lines(path):
        with _blaming(path, line):
            answer = _Answer.model_validate(entry)
            if key.setdefault(answer.id, answer) is not answer:
                raise ValueError(f"the id '{answer.id}' is repeated.")
    return key


@contextmanager
def _blaming(path: Path, line: int) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the line"
        raise InputError(f"{path}, line {line}: '{place}' is not as BFCL writes it: {first['msg']}.") from None
    except ValueError as error:
        raise InputError(f"{path}, line {line}: {error}") from None


def _ready(path: Path, question: _Question, category: str, key: dict[str, _Answer]) -> ReadyCase:
    tools = Catalogue(Tool(f.name, f.description, _json_schema(f.parameters)) for f in question.function)
    (messages,) = question.question
    if not messages or messages[-1].role != "user":
        raise ValueError("the question must end with a user's message.")
    if "irrelevance" in category:
        expect = Expect(no_call=True)
    elif question.id in key:
        expect = _expectation(key[question.id], tools)
    else:
        raise ValueError(f"{_KEY_FOLDER}/{path.name} has no answer for '{question.id}'. Is it from another release?")
    case = Case(
        id=question.id,
        category=category,
        system="\n\n".join(message.content for message in messages if message.role == "system") or None,
        history=[message.model_dump() for message in messages[:-1] if message.role != "system"],
        prompt=messages[-1].content,
        expect=expect,
    )
    return ReadyCase(path.stem, case, tools)


def _expectation(answer: _Answer, tools: Catalogue) -> Expect:
    calls = []
    for name, accepted in (item for call in answer.ground_truth for item in call.items()):
        if name not in tools:
            raise ValueError(f"the answer calls '{name}', which is not offered.{did_you_mean(name, tools.names)}")
        calls.append(ExpectedCall(tool=[name], args=expected_args(accepted, tools[name])))
    return Expect(calls=calls, other_args=False, enforce_schema=False)


def _json_schema(schema: Any) -> Any:
    """BFCL names types as Python does, which servers refuse."""
    if not isinstance(schema, dict):
        return schema
    converted = dict(schema)
    if isinstance(kind := schema.get("type"), str):
        converted["type"] = _JSON_TYPES.get(kind, kind)
    if isinstance(properties := schema.get("properties"), dict):
        converted["properties"] = {name: _json_schema(inner) for name, inner in properties.items()}
    if "items" in schema:
        converted["items"] = _json_schema(schema["items"])
    return converted
