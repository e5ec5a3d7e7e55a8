"""Reading `KIND:NAME[@URL]`."""

import ipaddress
import os
import re
from dataclasses import dataclass, field
from urllib.parse import SplitResult, unquote, urlsplit

from callwright.core.errors import InputError, did_you_mean

_DEFAULT_URLS = {
    "hf": "",
    "openai": "https://api.openai.com/v1",
    "openrouter": "https://openrouter.ai/api/v1",
    "llamacpp": "http://127.0.0.1:8080/v1",
    "vllm": "http://127.0.0.1:8000/v1",
    "ollama": "http://127.0.0.1:11434",
}
# A name may hold `@` too (`qwen@q4_k_m`, `@cf/meta/llama`), so only what looks like an address begins the URL.
_URL_START = re.compile(
    r"@(?=\s*\w+:/|$)|(?<=.)@(?=localhost\b|\[|\d+(?:\.\d+){3}|(?:[^@/]+:\d+|[\w.-]+\.[a-z]{2,})(?:/|$)|[^@]+/v1\b)"
)
_KEY_IN_PATH = re.compile(r"(?<=/)(?:sk|key|token)[-_][\w-]{8,}")
_PUBLIC_PARAMETERS = ("api-version",)
HIDDEN = "***"


@dataclass(frozen=True, slots=True)
class ModelSpec:
    kind: str
    name: str
    url: str = field(repr=False)
    """The server's address, given or usual; empty for `hf`. It may hold secrets."""
    shown: str
    """The spec as typed, without secrets: the one to store and print."""

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def on_this_machine(self) -> bool:
        try:
            address = ipaddress.ip_address(self.host)
        except ValueError:
            return self.host == "localhost"
        return address.is_loopback or address.is_unspecified

    @property
    def chat_url(self) -> str:
        """Takes the server's root, its API's base or the whole route, since people give all three."""
        parts = urlsplit(self.url)
        path = parts.path.rstrip("/")
        if self.kind == "ollama":
            path = re.sub(r"/(v1(/chat/completions)?|api(/chat)?)$", "", path) + "/api/chat"
        elif not path.endswith("/chat/completions"):
            path = (path or urlsplit(_DEFAULT_URLS[self.kind]).path) + "/chat/completions"
        return parts._replace(netloc=_address(parts), path=path, fragment="").geturl()


def parse_spec(spec: str) -> ModelSpec:
    """Raises InputError, with the remedy, for a spec that names no model."""
    kind, colon, rest = spec.strip().partition(":")
    if not colon or kind not in _DEFAULT_URLS:
        start = re.split(r"[@?]", kind)[0]
        raise InputError(
            f"--model: '{start}' is not a kind of model.{did_you_mean(start, _DEFAULT_URLS)} Write KIND:NAME[@URL], "
            f"where KIND is one of {', '.join(_DEFAULT_URLS)}; for example ollama:llama3.2:3b."
        )
    name, *given = _URL_START.split(rest, maxsplit=1)
    if not name.strip() or "://" in name:
        raise InputError(f"--model: the model's name is missing. Write {kind}:NAME{'' if kind == 'hf' else '@URL'}.")
    if kind == "hf":
        if "://" in rest:
            raise InputError("--model: an hf: model runs in this process and takes no URL. Try openai:NAME@URL.")
        return ModelSpec(kind, rest, "", f"hf:{rest}")
    if not given:
        return ModelSpec(kind, name, _usual_url(kind), f"{kind}:{name}")
    url = _checked(given[0].strip(), "--model")
    return ModelSpec(kind, name, url, f"{kind}:{name}@{shown_url(url)}")


def shown_url(url: str) -> str:
    parts = urlsplit(url)
    query = "&".join(f"{name}{HIDDEN if secret else value}" for name, value, secret in _parameters(parts))
    return SplitResult(parts.scheme, _address(parts), _KEY_IN_PATH.sub(HIDDEN, parts.path), query, "").geturl()


def url_secrets(url: str) -> list[str]:
    """Whatever in a URL may be a key."""
    parts = urlsplit(url)
    values = [value for _, value, secret in _parameters(parts) if secret]
    values += [parts.password or parts.username or "", *_KEY_IN_PATH.findall(parts.path)]
    return [unquote(value) for value in values if value]


def _parameters(parts: SplitResult) -> list[tuple[str, str, bool]]:
    """Each as its name with the equals sign, its value, and whether to hide the value."""
    pairs = [pair.partition("=") for pair in parts.query.split("&") if pair]
    return [(f"{n}=", v, n not in _PUBLIC_PARAMETERS) if equals else ("", n, True) for n, equals, v in pairs]


def _address(parts: SplitResult) -> str:
    return parts.netloc.rpartition("@")[2]


def _usual_url(kind: str) -> str:
    host = os.environ.get("OLLAMA_HOST", "").strip().rstrip("/")
    if kind != "ollama" or not host:
        return _DEFAULT_URLS[kind]
    if "://" not in host:
        host = f"127.0.0.1{host}" if host.startswith(":") else host
        host = f"http://{host}" if re.search(r":\d+(/|$)", host) else f"http://{host}:11434"
    return _checked(host, "OLLAMA_HOST")


def _checked(url: str, where: str) -> str:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or " " in url or not url.isprintable():
        # The URL is not repeated: there is no telling where the key is in a broken one.
        raise InputError(
            f"{where}: the URL needs http:// or https://, a host and at most one port, as in http://127.0.0.1:8000/v1."
        )
    return url
