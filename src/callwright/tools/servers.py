"""How to reach an MCP server, and how `mcp:...` says it."""

import os
import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from callwright.core.errors import InputError
from callwright.tools.masking import SECRET_NAME, secrets_in, shown

_VARIABLE = re.compile(r"\$\{(?:env:)?([^}:]+(?::(?!-)[^}]*)?)(?::-([^}]*))?\}|\{env:(\w+)\}")
_KEY = re.compile(r"(?=\D*\d|.{20})[\w+=%!#$&*@^-][^\s:\\]{7,}")
"""Eight characters with a digit, or twenty; neither a path nor a URL."""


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
    sse: bool = False
    """The older HTTP transport. Without this, it is tried only where the newer is turned down."""
    allowed: tuple[str, ...] = ("*",)
    denied: tuple[str, ...] = ()

    def offers(self, tool: str) -> bool:
        allowed, denied = (any(fnmatchcase(tool, name) for name in names) for names in (self.allowed, self.denied))
        return allowed and not denied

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


class Expander:
    """Fills in `${NAME}`, `${NAME:-default}` and editors' own variables, and remembers the values."""

    def __init__(self, where: str, root: Path | None, ask: Callable[[str], str] | None = None) -> None:
        """`ask` gives the value of `${input:ID}`."""
        self._where = where
        self._ask = ask
        folder = (root or Path()).resolve()
        self._own = {
            **dict.fromkeys(("workspaceFolder", "workspaceRoot", "cwd"), str(folder)),
            **dict.fromkeys(("pathSeparator", "/"), os.sep),
            "workspaceFolderBasename": folder.name,
            "userHome": os.path.expanduser("~"),  # noqa: PTH111 - Path raises for a user without a home.
        }
        self.values: list[str] = []

    def __call__(self, text: str) -> str:
        return _VARIABLE.sub(self._value, text)

    def _value(self, found: re.Match[str]) -> str:
        name = found[1] or found[3]
        if name in self._own:
            return self._own[name]
        asks = name.startswith("input:")
        value = self._ask(name.removeprefix("input:")) if asks and self._ask else os.environ.get(name, found[2])
        if value is None:
            raise InputError(f"{self._where}: the environment variable {name} is not set.")
        self.values.append(value)
        return value


def parse_server(source: str, base: Path | None) -> Server:
    """`mcp:[NAME=VALUE ...] COMMAND ARGS`, or `mcp:URL [--header 'Name: value' ...]`."""
    where = shown(source)
    expand = Expander(where, base)
    words = [expand(word) for word in _split(source.removeprefix("mcp:"), where)]
    if words and re.match(r"\w+://", words[0]):
        headers = _headers(words[1:], where)
        return Server(where, url=checked_url(words[0], where), headers=headers, expanded=tuple(expand.values))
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


def checked_url(url: str, where: str) -> str:
    if not re.match(r"https?://[^/]", url, re.I):
        raise InputError(f"{where}: the URL must start with http:// or https://.")
    return url
