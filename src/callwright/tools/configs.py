"""The MCP servers in an editor's or an agent's configuration file, read as that program reads it."""

import logging
import os
import re
import sys
import tomllib
from functools import cache, partial
from getpass import getpass
from io import StringIO
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError, did_you_mean
from callwright.files import read_text
from callwright.files.data import Document, read_document
from callwright.files.scalars import as_text, settled
from callwright.tools.servers import Expander, Server, checked_url

_log = logging.getLogger(__name__)

_PLACES = (
    ("mcpServers",),
    ("servers",),
    ("mcp_servers",),
    ("context_servers",),
    ("mcp.servers",),
    ("mcp", "servers"),
    ("mcp",),
)
_EDITOR_FOLDERS = {
    ".vscode",
    ".cursor",
    ".roo",
    ".kilocode",
    ".zed",
    ".gemini",
    ".codex",
    ".kiro",
    ".amazonq",
    ".continue",
    ".windsurf",
}
_URLS = ("url", "serverUrl", "httpUrl")
_ALLOWED = ("includeTools", "enabledTools", "enabled_tools", "allowedTools", "allowed_tools", "tools")
_DENIED = ("excludeTools", "excludedTools", "disabledTools", "disabled_tools", "blockedTools")
_TIMEOUTS = ("timeout", "tool_timeout_sec", "startup_timeout_sec", "startup_timeout_ms")
_MISSPELT = (
    "command",
    "args",
    "env",
    "envFile",
    "cwd",
    "url",
    "headers",
    "timeout",
    "disabled",
    "disabledTools",
    "includeTools",
)
_KEYS = {
    *(*_MISSPELT, *_URLS, *_ALLOWED, *_DENIED, *_TIMEOUTS, "name", "type", "transport", "enabled", "environment"),
    *(
        "env_vars",
        "http_headers",
        "env_http_headers",
        "bearer_token_env_var",
        "alwaysAllow",
        "autoApprove",
        "description",
    ),
}


def read_source(path: Path) -> Document:
    """A file of tools or of servers. One of servers may also be TOML, or JSON with comments and trailing commas."""
    if path.suffix.lower() == ".toml":
        try:
            return Document(str(path), tomllib.loads(read_text(path)))
        except tomllib.TOMLDecodeError as error:
            raise InputError(f"{path}: this is not valid TOML: {error}.") from None
    lenient = path.suffix.lower() in (".jsonc", ".json5")
    try:
        return _read_json5(path) if lenient else read_document(path)
    except InputError:
        text = read_text(path)
        if lenient or not (text.lstrip().startswith(("{", "/")) and any(f'"{keys[0]}"' in text for keys in _PLACES)):
            raise
    return _read_json5(path)


def _read_json5(path: Path) -> Document:
    import json5

    try:
        return Document(str(path), json5.loads(read_text(path), allow_duplicate_keys=False))
    except (ValueError, RecursionError) as error:
        problem = str(error).replace("<string>:", "line ")
        raise InputError(f"{path}: this is not valid JSON, even with comments allowed: {problem}.") from None


def configured_servers(document: Document, folder: Path) -> list[Server] | None:
    """The enabled servers; None for a file of another kind."""
    data = document.data if isinstance(document.data, dict) else {}
    keys = next((keys for keys in _PLACES if _at(data, keys) is not None), None)
    if keys is None or (keys == ("servers",) and "tools" in data):
        return None
    entries = _at(data, keys)
    if isinstance(entries, list) and all(isinstance(entry, dict) and "name" in entry for entry in entries):
        entries = {str(entry["name"]): entry for entry in entries}
    if not isinstance(entries, dict):
        raise InputError(f"{document.place(keys)}: '{keys[-1]}' maps each server's name to its 'command' or 'url'.")
    ask = cache(partial(_input, document.name, _at(data, (*keys[:-1], "inputs"))))
    allowed, excluded = (
        _at(data, ("mcp", key)) if keys == ("mcpServers",) else None for key in ("allowed", "excluded")
    )
    root, servers = _project_root(folder), []
    for name, entry in entries.items():
        where = f"{document.name}, server '{name}'"
        if not isinstance(entry, dict):
            raise InputError(f"{where}: give a mapping with 'command' or 'url'.")
        off = settled(entry.get("disabled")) in (True, "true", "True", "yes") or settled(entry.get("enabled")) is False
        if not off and name in (allowed or [name]) and name not in (excluded or []):
            servers.append(_Entry(entry, where, Expander(where, root, ask)).server(name, root))
    return servers


def _at(data: Any, keys: tuple[str, ...]) -> Any:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _project_root(folder: Path) -> Path:
    """Editors keep the file in a folder of their own. In the home folder, it serves whichever project is open."""
    whole = folder.absolute()
    own = next((each for each in (whole, whole.parent) if each.name in _EDITOR_FOLDERS), None)
    if own is None:
        return folder
    return Path() if own.parent == Path("~").expanduser() else own.parent


def _input(where: str, declared: Any, name: str) -> str:
    """What VS Code would ask the user for."""
    variable = re.sub(r"\W", "_", name).upper()
    about = next((each for each in declared or [] if isinstance(each, dict) and each.get("id") == name), {})
    if (value := os.environ.get(variable, about.get("default"))) is not None:
        return str(value)
    if not sys.stdin.isatty():
        raise InputError(f"{where}: the input '{name}' has no value. Set the environment variable {variable}.")
    return getpass(f"{where} asks for '{name}' (or set {variable}): ")


class _Entry:
    def __init__(self, entry: dict[str, Any], where: str, expand: Expander) -> None:
        if isinstance(zed := entry.get("command"), dict):
            entry = entry | zed | {"command": zed.get("path")}
        self._entry, self._where, self._expand = entry, where, expand

    def server(self, name: str, root: Path) -> Server:
        entry, where = self._entry, self._where
        for key in entry:
            # Each client adds keys of its own, so an unknown one is no fault.
            if key not in _KEYS and (hint := did_you_mean(key, set(_MISSPELT) - set(entry))):
                _log.warning("%s: ignoring the key %r.%s", where, key, hint)
        url, command = next(filter(None, map(entry.get, _URLS)), None), entry.get("command")
        if bool(url) == bool(command):
            raise InputError(f"{where}: give either 'command' or 'url'.")
        words = [] if url else [*(command if isinstance(command, list) else [command]), *self._part("args", list)]
        return Server(
            where,
            name,
            command=tuple(self._text(word, "command and args") for word in words),
            env=self._environment(root),
            cwd=root / Path(self._text(entry.get("cwd") or ".", "cwd")).expanduser(),
            url=checked_url(self._text(url, "url"), where) if url else "",
            headers=self._headers(),
            timeout=max((self._seconds(key) for key in _TIMEOUTS if entry.get(key) is not None), default=None),
            expanded=tuple(self._expand.values),
            sse="sse" in (entry.get("type"), entry.get("transport")),
            allowed=next((self._names(key) for key in _ALLOWED if isinstance(entry.get(key), list)), ("*",)),
            denied=tuple(name for key in _DENIED for name in self._names(key)),
        )

    def _environment(self, root: Path) -> dict[str, str]:
        env = {name: os.environ[name] for name in self._names("env_vars") if name in os.environ}
        if file := self._entry.get("envFile"):
            from dotenv import dotenv_values

            text = read_text(root / Path(self._text(file, "envFile")).expanduser())
            env |= {name: value for name, value in dotenv_values(stream=StringIO(text)).items() if value is not None}
        for name, value in (self._part("environment", dict) | self._part("env", dict)).items():
            if value is not None:
                text = self._text(value, f"env.{name}")
                env[name] = os.environ.get(text[1:], text) if text.startswith("$") else text  # Gemini CLI's form.
        return env

    def _headers(self) -> dict[str, str]:
        headers = self._part("http_headers", dict) | self._part("headers", dict)
        headers |= {
            key: f"${{{name}}}" for key, name in self._part("env_http_headers", dict).items() if name in os.environ
        }
        if variable := self._entry.get("bearer_token_env_var"):
            headers["Authorization"] = f"Bearer ${{{variable}}}"
        return {key: self._text(value, f"headers.{key}").strip() for key, value in headers.items()}

    def _names(self, key: str) -> tuple[str, ...]:
        return tuple(str(as_text(name)) for name in self._part(key, list))

    def _seconds(self, key: str) -> float:
        timeout = settled(self._entry[key])
        if type(timeout) not in (int, float) or not 0 < timeout < 1e9:
            raise InputError(f"{self._where}, {key}: give a number of seconds above 0.")
        # Clients disagree on the unit of `timeout`.
        return float(timeout / 1000 if key.endswith("_ms") or (key == "timeout" and timeout >= 1000) else timeout)

    def _text(self, value: Any, key: str) -> str:
        if value is None or isinstance(value, dict | list):
            raise InputError(f"{self._where}, {key}: give text.")
        return self._expand(str(value).lower() if isinstance(value, bool) else str(value))

    def _part(self, key: str, kind: type) -> Any:
        if not isinstance(self._entry.get(key) or kind(), kind):
            raise InputError(f"{self._where}, {key}: give a {'list' if kind is list else 'mapping'}.")
        return self._entry.get(key) or kind()
