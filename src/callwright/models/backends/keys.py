"""Which key goes to which server, and keeping it out of everything else."""

import base64
import json
import os
import re
from urllib.parse import quote, unquote, urlsplit

from callwright.core.errors import InputError
from callwright.models.backends.spec import HIDDEN, ModelSpec, url_secrets

_OWN_KEYS = {"api.openai.com": "OPENAI_API_KEY", "openrouter.ai": "OPENROUTER_API_KEY"}
_SHORTEST_IN_REPLY = 8
"""A shorter key is a stand-in such as `EMPTY`, and hiding it would change what the model said."""


class Credentials:
    def __init__(self, spec: ModelSpec, api_key_env: str | None) -> None:
        parts = urlsplit(spec.url)
        variable = api_key_env or (_OWN_KEYS.get(spec.host) if parts.scheme == "https" else None)
        secrets = url_secrets(spec.url)
        self.headers: dict[str, str] = {}
        self.advice = "Put the server's key in an environment variable, and name that with --api-key-env."
        """What to do when the server refuses us."""
        if variable:
            secrets.append(_read_key(variable))
            self.headers["authorization"] = f"Bearer {secrets[-1]}"
            self.advice = f"Check the key in {variable}."
        elif parts.username or parts.password:
            secrets.append(base64.b64encode(unquote(f"{parts.username}:{parts.password or ''}").encode()).decode())
            self.headers["authorization"] = f"Basic {secrets[-1]}"
            self.advice = "Check the user name and password in the URL."
        spellings = {spelling for secret in secrets for spelling in _spellings(secret)}
        self._secrets = sorted(spellings, key=len, reverse=True)

    def hide_in_message(self, text: str) -> str:
        for secret in self._secrets:
            pattern = re.escape(secret)
            text = re.sub(pattern if len(secret) >= _SHORTEST_IN_REPLY else rf"(?<!\w){pattern}(?!\w)", HIDDEN, text)
        return text

    def hide_in_reply(self, text: str) -> str:
        for secret in self._secrets:
            if len(secret) >= _SHORTEST_IN_REPLY:
                text = text.replace(secret, HIDDEN)
        return text


def _spellings(secret: str) -> set[str]:
    escaped = json.dumps(secret)[1:-1]
    return {secret, escaped, escaped.replace("/", "\\/"), quote(secret, safe="")}


def _read_key(variable: str) -> str:
    key = os.environ.get(variable, "").strip()
    if not key and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", variable):
        # Not repeated, as it may be the key itself.
        raise InputError("--api-key-env takes the name of an environment variable that is set, not the key itself.")
    if not key:
        raise InputError(f"The environment variable {variable} is not set. Put the server's key in it.")
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"The key in {variable} has a line break or a character outside ASCII. Copy it again.")
    return key
