"""Typed Python functions as tools."""

import asyncio
import contextlib
import functools
import importlib
import importlib.util
import inspect
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any

from callwright.core.errors import InputError, did_you_mean
from callwright.core.messages import ToolCall
from callwright.core.schema_repair import subschemas
from callwright.core.tools import Toolbox, ToolResult
from callwright.tools.definitions import read_tools

Function = Callable[..., Any]

_SECTION = re.compile(r"^(?:(?:Args|Arguments|Parameters|Returns|Yields|Raises):?$|:(?:param|returns?|raises)\b)", re.M)


class _Signature:
    """One function's definition, and its arguments as the Python values that its annotations ask for."""

    def __init__(self, name: str, function: Function) -> None:
        from pydantic import Field, create_model

        self.function = function
        every = inspect.signature(function, eval_str=True).parameters.values()
        self._parameters = [p for p in every if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
        # Neutral field names, because a parameter may be called `schema`, `json` or `_from`.
        fields: dict[str, Any] = {
            f"p{index}": (_annotation(p, Field(alias=p.name)), ... if p.default is p.empty else p.default)
            for index, p in enumerate(self._parameters)
        }
        self._model = create_model("Arguments", **fields)
        schema = self._model.model_json_schema()
        for _, part in list(subschemas(schema)):
            part.pop("title", None)  # Titles only repeat the names, at a cost in tokens.
        description, details = _docstring(function)
        for parameter, part in schema["properties"].items():
            if text := _described(parameter, details):
                part.setdefault("description", text)
        self.definition = {"name": name, "description": description, "parameters": schema}

    def bound(self, arguments: Mapping[str, Any]) -> Function:
        names = [parameter.name for parameter in self._parameters]
        for name in arguments:
            if name not in names:
                raise TypeError(f"there is no parameter '{name}'.{did_you_mean(name, names)}")
        values = dict(zip(names, vars(self._model.model_validate(arguments)).values(), strict=True))
        by_position = [values.pop(p.name) for p in self._parameters if p.kind is p.POSITIONAL_ONLY]
        return functools.partial(self.function, *by_position, **values)


def _annotation(parameter: inspect.Parameter, field: object) -> Any:
    return Annotated[Any if parameter.annotation is parameter.empty else parameter.annotation, field]


def _docstring(function: Function) -> tuple[str, str]:
    """The description, and the sections below it."""
    text = inspect.getdoc(_unwrapped(function)) or ""
    start = section.start() if (section := _SECTION.search(text)) else len(text)
    return text[:start].strip(), text[start:]


def _unwrapped(function: Function) -> Function:
    return function.func if isinstance(function, functools.partial) else function


def _described(name: str, details: str) -> str:
    """A parameter's description, in Google's, Sphinx's or NumPy's style."""
    start = rf"{name}(?: \(.*?\))?:|:param (?:.+ )?{name}:|{name}(?: :.*)?$"
    found = re.search(rf"^( *)(?:{start})(.*(?:\n\1 +\S.*)*)", details, re.M)
    return " ".join(found[2].split()) if found else ""


class _Functions:
    def __init__(self, signatures: list[_Signature], where: str) -> None:
        self.tools = read_tools([signature.definition for signature in signatures], where)
        self._signatures = dict(zip(self.tools.names, signatures, strict=True))

    async def call(self, call: ToolCall) -> ToolResult:
        from pydantic_core import to_jsonable_python

        if call.name not in self.tools:
            return no_such_tool(call, self)
        try:
            value = await asyncio.to_thread(self._signatures[call.name].bound(call.arguments))
            value = await value if inspect.isawaitable(value) else value
            return ToolResult(to_jsonable_python(value, fallback=str, bytes_mode="base64", inf_nan_mode="strings"))
        except (Exception, SystemExit) as error:
            return ToolResult(f"{type(error).__name__}: {error}", failed=True)


def no_such_tool(call: ToolCall, toolbox: Toolbox) -> ToolResult:
    return ToolResult(f"There is no tool '{call.name}'.{did_you_mean(call.name, toolbox.tools.names)}", failed=True)


def python_toolbox(functions: Iterable[Function] | Mapping[str, Function], where: str = "tools") -> Toolbox:
    """Annotations give the schema, and the docstring the descriptions. A mapping gives the tools other names."""
    named = functions.items() if isinstance(functions, Mapping) else [(None, function) for function in functions]
    signatures = []
    for name, function in named:
        if not callable(function):
            raise InputError(f"{where}: {function!r:.60} is not a function.")
        name = name or str(getattr(_unwrapped(function), "__name__", type(function).__name__))
        try:
            signatures.append(_Signature(name, function))
        except Exception as error:  # Annotations are the user's code.
            reason = re.split(r"\. |\n", str(error))[0]
            raise InputError(f"{where}: the parameters of '{name}' have no JSON Schema: {reason}.") from None
    return _Functions(signatures, where)


def import_tools(source: str, base: Path) -> Any:
    """What `py:module:attribute` names, as a list or a mapping. The module may be a path to a `.py` file."""
    module_name, _, attribute = source.removeprefix("py:").rpartition(":")
    if not module_name or not attribute:
        raise InputError(f"{source}: write py:module:attribute, such as py:my_tools:TOOLS.")
    found: Any = _import(module_name, base, source)
    for name in attribute.split("."):
        if not hasattr(found, name):
            hint = did_you_mean(name, (name for name in dir(found) if not name.startswith("_")))
            raise InputError(f"{source}: there is no attribute '{name}'.{hint}")
        found = getattr(found, name)
    if isinstance(found, list | tuple | Mapping):
        return found if isinstance(found, Mapping) else list(found)
    if inspect.isroutine(found) or isinstance(found, functools.partial):
        return [found]
    methods = [] if inspect.isclass(found) else inspect.getmembers_static(type(found), inspect.isfunction)
    if public := {name: getattr(found, name) for name, _ in methods if not name.startswith("_")}:
        return public
    raise InputError(f"{source}: name a function, a list or mapping of functions, or an instance with methods.")


def _import(name: str, base: Path, source: str) -> ModuleType:
    file = base / name if name.endswith(".py") else None
    # It stays there, because a tool may import its neighbours when it is called.
    if (folder := str((file.parent if file else base).resolve())) not in sys.path:
        sys.path.insert(0, folder)
    try:
        with contextlib.redirect_stdout(sys.stderr):  # Standard output is for results.
            importlib.invalidate_caches()
            return _import_file(file) if file else importlib.import_module(name)
    except (Exception, SystemExit) as error:
        raise InputError(f"{source}: cannot import '{name}': {type(error).__name__}: {error}") from None


def _import_file(file: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"_callwright_tools_{file.stem}", file)
    assert spec and spec.loader, "a .py file always has a loader"
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
