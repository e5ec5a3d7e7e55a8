"""Coding tasks, from files in HumanEval or MBPP form, or built in. A task is a function that lacks its body."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError, did_you_mean
from callwright.files.data import read_document
from callwright.files.scalars import settled
from callwright.interpret.study.stubs import Language, built_in_stubs, python_stub

_FILES: dict[Language, str] = {"python": "solve.py", "java": "Solve.java", "cpp": "solve.cpp"}
_LANGUAGES: dict[str, Language] = {"python": "python", "py": "python", "java": "java", "cpp": "cpp", "c++": "cpp"}
# The first part of an id in the public sets: the set whose numbers it follows, and its language.
_SETS = {
    "humaneval": ("HumanEval", "python"),
    "mbpp": ("MBPP", "python"),
    "mbjp": ("MBPP", "java"),
    "mbcpp": ("MBPP", "cpp"),
    **{name: ("HumanEval", name) for name in ("python", "java", "cpp", "go", "javascript", "rust")},
}
_SIGNS: dict[Language, re.Pattern[str]] = {
    "python": re.compile(r"^[ \t]*(?:async )?def \w+ *\(", re.MULTILINE),
    "cpp": re.compile(r"#include|\bstd::|\busing namespace\b|\bvector<"),
    "java": re.compile(r"\bimport java|\bpublic\b|\bclass \w+\s*\{"),
}
_DEFINITION = re.compile(r"^def[ \t]+(\w+)[ \t]*(\((?:[^()]|\([^()]*\))*+\)[^:\n]*+):", re.MULTILINE)
_FORMS = "A task has 'task_id' and 'prompt', as in HumanEval, or 'task_id', 'text' and 'code', as in MBPP."


@dataclass(frozen=True, slots=True)
class CodingTask:
    id: str
    family: str
    """The same for one task in every language, so that a split can keep its versions together."""
    language: Language
    stub: str

    @property
    def file(self) -> str:
        return _FILES[self.language]


def load_tasks(paths: Sequence[Path]) -> list[CodingTask]:
    """The tasks of the files, in order and each once. With no files, the built-in tasks."""
    if not paths:
        return [CodingTask(f"{language}/{name}", name, language, stub) for name, language, stub in built_in_stubs()]
    tasks: dict[str, tuple[CodingTask, str]] = {}
    for path in paths:
        for task, place in _read(path):
            if task.id in tasks and tasks[task.id][0].language != task.language:
                task = replace(task, id=f"{task.id} ({task.language})")
            first, first_place = tasks.setdefault(task.id, (task, place))
            if first != task:
                raise InputError(f"{place}: the id '{task.id}' is that of another task ({first_place}). Rename one.")
    return [task for task, _ in tasks.values()]


def _read(path: Path) -> Iterator[tuple[CodingTask, str]]:
    document = read_document(path)
    data = settled(document.data)
    entries = [data] if isinstance(data, dict) else data
    if not isinstance(entries, list) or not entries:
        raise InputError(f"{path}: the file holds no tasks. Give JSON Lines, one task a line. {_FORMS}")
    for index, entry in enumerate(entries):
        place = document.place([index]) if document.rows else f"{path}, task {index + 1}"
        if not isinstance(entry, dict):
            raise InputError(f"{place}: this is not a task. {_FORMS}")
        yield _task(entry, place), place


def _task(entry: dict[str, Any], place: str) -> CodingTask:
    task_id = entry.get("task_id")
    if isinstance(task_id, bool) or not isinstance(task_id, str | int) or not str(task_id).strip():
        raise InputError(f"{place}: 'task_id' must be a name or a whole number. {_FORMS}")
    task_id = str(task_id).strip()
    if "code" in entry:
        task_id = f"MBPP/{task_id}" if task_id.isdecimal() else task_id
        stub = _mbpp_stub(entry, place)
    else:
        stub = _text(entry, "prompt", place).strip("\n").rstrip()
    prefix, _, number = task_id.partition("/")
    origin, language = _SETS.get(prefix.casefold(), ("", ""))
    family = f"{origin}/{number}" if origin and number else task_id
    return CodingTask(task_id, family, _language(str(entry.get("language") or language), stub, place), stub)


def _text(entry: dict[str, Any], key: str, place: str) -> str:
    value = entry.get(key)
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"{place}: '{key}' {'must hold text' if key in entry else 'is missing'}. {_FORMS}")
    return value.replace("\r\n", "\n")


def _language(named: str, stub: str, place: str) -> Language:
    if not named:
        if guess := next((language for language, sign in _SIGNS.items() if sign.search(stub)), None):
            return guess
        raise InputError(f"{place}: the prompt does not show its language. Add 'language': python, java or cpp.")
    if named.strip().casefold() not in _LANGUAGES:
        raise InputError(
            f"{place}: the language '{named:.40}' is not one of python, java and cpp.{did_you_mean(named, _FILES)}"
        )
    return _LANGUAGES[named.strip().casefold()]


def _mbpp_stub(entry: dict[str, Any], place: str) -> str:
    """Only the signature is taken from the solution: that of the function which the tests call."""
    # The sanitized form has the same words under 'prompt'.
    text = _text(entry, "prompt" if "prompt" in entry and "text" not in entry else "text", place)
    signatures = dict(_DEFINITION.findall(_text(entry, "code", place)))
    if not signatures:
        raise InputError(f"{place}: 'code' defines no Python function, so the task has no signature. {_FORMS}")
    tested = [name for name in re.findall(r"\b(\w+) *\(", str(entry.get("test_list"))) if name in signatures]
    name = tested[0] if tested else list(signatures)[-1]
    return python_stub(name + signatures[name].rstrip(), text.strip())
