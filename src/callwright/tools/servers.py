"""How to reach an MCP server, as `mcp:...` or an `mcpServers` file says it."""

import logging
import os
import re
import shlex
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError, did_you_mean
from callwright.files.data import Document
from callwright.files.scalars import as_text, settled
from callwright.tools.masking import SECRET_NAME, secrets_in, shown

_log = logging.getLogger(__name__)

_VARIABLE = re.compile(r"\$\{(?:env:)?([^}:]+(?::(?!-)[^}]*)?)(?::-([^}]*))?\}")
_KEY = re.compile(r"(?=\D*\d|.{20})[\w+=%!#$&*@^-][^\s:\\]{7,}")
"""Eight characters with a digit, or twenty; neither a path nor a URL."""
_KEYS = ("command", "args", "env", "cwd", "url", "serverUrl", "httpUrl", "headers", "timeout", "type", "disabled")


@dataclass(frozen=True, slots=True)
class Server:
    where: str
    """Starts each message about this server, and holds no secret."""
    name: str = ""
    """The prefix for names that clash. Without one, the server's own name."""
    command: tuple[str, ...] = field(default=(), repr=False)
    env: dict[str, str] = field(default_factory=dict, repr=False)
    cwd: Path | None = None
    url: str = field(default="", repr=False)
    headers: dict[str, str] = field(default_factory=dict, repr=False)
    timeout: float | None = None
    expanded: tuple[str, ...] = field(default=(), repr=False)
    """What `${NAME}` stood for."""

    @property
    def secrets(self) -> list[str]:
        credentials = [value.split()[-1] for value in self.headers.values() if value.strip()]
        urls = [value for value in self.environment.values() if "://" in value]
        written = secrets_in(" ".join((shlex.join(self.command), self.url, *urls)))
        return [*self.env.values(), *self.headers.values(), *credentials, *self.expanded, *written]

    @property
    def keys(self) -> list[str]:
        """The secrets that are surely keys. The others include settings, such as a time zone, that tools may name."""
        settings = {value for name, value in (self.env | self.headers).items() if not SECRET_NAME.search(name)}
        return [secret for secret in self.secrets if secret not in settings and _KEY.fullmatch(secret)]

    @property
    def environment(self) -> dict[str, str]:
        """Ours, less what looks like a key: those go only to a server that is given them by name."""
        return {name: value for name, value in os.environ.items() if not SECRET_NAME.search(name)} | self.env


class _Expander:
    """Fills in `${NAME}` and `${NAME:-default}`, and remembers the values."""

    def __init__(self, where: str, base: Path | None) -> None:
        self._where = where
        self._folder = str((base or Path()).resolve())
        self.values: list[str] = []

    def __call__(self, text: str) -> str:
        return _VARIABLE.sub(self._value, text)

    def _value(self, found: re.Match[str]) -> str:
        if found[1] == "workspaceFolder":
            return self._folder.removesuffix(f"{os.sep}.vscode")
        value = os.environ.get(found[1], found[2])
        if value is None:
            raise InputError(f"{self._where}: the environment variable {found[1]} is not set.")
        self.values.append(value)
        return value


def parse_server(source: str, base: Path | None) -> Server:
    """`mcp:[NAME=VALUE ...] COMMAND ARGS`, or `mcp:URL [--header 'Name: value' ...]`."""
    where = shown(source)
    expand = _Expander(where, base)
    words = [expand(word) for word in _split(source.removeprefix("mcp:"), where)]
    if words and re.match(r"\w+://", words[0]):
        headers = _headers(words[1:], where)
        return Server(where, url=_url(words[0], where), headers=headers, expanded=tuple(expand.values))
    env = {}
    while words and (assignment := re.fullmatch(r"([A-Za-z_]\w*)=(.*)", words[0], re.S)):
        env[assignment[1]] = assignment[2]
        del words[0]
    if not words:
        raise InputError(f"{where}: write mcp:COMMAND ARGS or mcp:URL, such as mcp:mcp-server-time.")
    return Server(where, command=tuple(words), env=env, cwd=base, expanded=tuple(expand.values))


def _split(line: str, where: str) -> list[str]:
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters = True, ""
    words.escape = "" if os.name == "nt" else "\\"
    try:
        return list(words)
    except ValueError:
        raise InputError(f"{where}: a quotation mark is not closed.") from None


def _headers(words: list[str], where: str) -> dict[str, str]:
    flags, lines = words[::2], words[1::2]
    if len(flags) != len(lines) or set(flags) - {"--header", "-H"} or not all(":" in line for line in lines):
        raise InputError(f"{where.split()[0]}: only --header 'Name: value' may follow the URL.")
    return {name.strip(): value.strip() for name, _, value in (line.partition(":") for line in lines)}


def _url(url: str, where: str) -> str:
    if not re.match(r"https?://[^/]", url, re.I):
        raise InputError(f"{where}: the URL must start with http:// or https://.")
    return url


def configured_servers(document: Document, base: Path) -> list[Server] | None:
    """The enabled servers of an `mcpServers` file; None for any other file. VS Code calls the key `servers`."""
    data = document.data if isinstance(document.data, dict) else {}
    key = "mcpServers" if "mcpServers" in data else "servers"
    if key not in data or "tools" in data:
        return None
    if not isinstance(data[key], dict):
        raise InputError(f"{document.place([key])}: '{key}' maps each server's name to its 'command' or 'url'.")
    servers = []
    for name, entry in data[key].items():
        where = f"{document.name}, server '{name}'"
        if not isinstance(entry, dict):
            raise InputError(f"{where}: give a mapping with 'command' or 'url'.")
        if as_text(entry.get("disabled")) not in (True, "true", "True", "yes") and entry.get("enabled") is not False:
            servers.append(_configured(name, entry, where, base))
    return servers


def _configured(name: str, entry: dict[str, Any], where: str, base: Path) -> Server:
    for key in entry:
        # Each client adds keys of its own, so an unknown one is no fault.
        if key not in _KEYS and (hint := did_you_mean(key, set(_KEYS) - set(entry))):
            _log.warning("%s: ignoring the key %r.%s", where, key, hint)
    expand = _Expander(where, base)

    def text(value: Any, key: str) -> str:
        if value is None or isinstance(value, dict | list):
            raise InputError(f"{where}, {key}: give text.")
        return expand(str(value).lower() if isinstance(value, bool) else str(value))

    def part(key: str, kind: type) -> Any:
        if not isinstance(entry.get(key) or kind(), kind):
            raise InputError(f"{where}, {key}: give a {'list' if kind is list else 'mapping'}.")
        return entry.get(key) or kind()

    url = entry.get("url") or entry.get("serverUrl") or entry.get("httpUrl")
    if bool(url) == bool(entry.get("command")):
        raise InputError(f"{where}: give either 'command' or 'url'.")
    if "sse" in (entry.get("type"), entry.get("transport")):
        raise InputError(f"{where}: the old SSE transport is not supported. Use the server's streamable HTTP URL.")
    return Server(
        where,
        name,
        command=() if url else (text(entry["command"], "command"), *(text(arg, "args") for arg in part("args", list))),
        env={key: text(value, f"env.{key}") for key, value in part("env", dict).items()},
        cwd=base / Path(text(entry.get("cwd") or ".", "cwd")).expanduser(),
        url=_url(text(url, "url"), where) if url else "",
        headers={key: text(value, f"headers.{key}").strip() for key, value in part("headers", dict).items()},
        timeout=_seconds(settled(entry.get("timeout")), where),
        expanded=tuple(expand.values),
    )


def _seconds(timeout: Any, where: str) -> float | None:
    if timeout is None:
        return None
    if type(timeout) not in (int, float) or not 0 < timeout < 1e9:
        raise InputError(f"{where}, timeout: give a number of seconds above 0.")
    # Clients disagree on the unit.
    return float(timeout / 1000 if timeout >= 1000 else timeout)
