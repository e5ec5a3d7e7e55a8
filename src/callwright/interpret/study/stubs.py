"""The built-in tasks, each stored once and written out as a stub in Python, Java and C++."""

import re
from collections.abc import Iterator
from importlib.resources import files
from typing import Literal

Language = Literal["python", "java", "cpp"]

_TASK = re.compile(r"(\w+)\((.*?)\) -> (.+?) \| (.+)")
_PARAMETER = re.compile(r"(\w+): (.+?)(?=, \w+: |$)")
_JAVA = {"float": "double", "bool": "boolean", "str": "String"}
_JAVA_BOXED = {"int": "Integer", "float": "Double", "bool": "Boolean", "str": "String"}
_JAVA_BOXED |= {"list": "List", "dict": "Map", "set": "Set"}
_CPP = {"float": "double", "str": "std::string", "list": "std::vector", "dict": "std::map", "set": "std::set"}


def built_in_stubs() -> Iterator[tuple[str, Language, str]]:
    """Each task's name, with a language and its stub in that language."""
    for line in (files("callwright.interpret.study") / "data" / "tasks.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            task = _TASK.fullmatch(line)
            assert task, line
            name, parameters, result, about = task.groups()
            typed = _PARAMETER.findall(parameters)
            yield name, "python", python_stub(f"{name}({parameters}) -> {result}", about)
            yield name, "java", _java_stub(name, typed, result, about)
            yield name, "cpp", _cpp_stub(name, typed, result, about)


def python_stub(signature: str, about: str) -> str:
    docstring = about.replace('"""', "'''").replace("\n", "\n    ")
    gap = " " if docstring.endswith(('"', "\\")) else ""
    return f'def {signature}:\n    """{docstring}{gap}"""'


def _java_stub(name: str, parameters: list[tuple[str, str]], result: str, about: str) -> str:
    listed = ", ".join(f"{_java_type(kind)} {parameter}" for parameter, kind in parameters)
    return _camel(f"/** {about} */\npublic static {_java_type(result)} {name}({listed}) {{")


def _cpp_stub(name: str, parameters: list[tuple[str, str]], result: str, about: str) -> str:
    listed = ", ".join(f"{_cpp_argument(_translated(kind, _CPP))} {parameter}" for parameter, kind in parameters)
    return f"// {about}\n{_translated(result, _CPP)} {name}({listed}) {{"


def _java_type(kind: str) -> str:
    return _translated(kind, _JAVA_BOXED if "[" in kind else _JAVA)


def _cpp_argument(kind: str) -> str:
    return f"const {kind}&" if kind.startswith("std::") else kind


def _translated(kind: str, names: dict[str, str]) -> str:
    return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), kind).replace("[", "<").replace("]", ">")


def _camel(text: str) -> str:
    return re.sub(r"_(\w)", lambda letter: letter[1].upper(), text)
