"""A model and its strategy behind OpenAI's chat completions API."""

from callwright.proxy.server import serve
from callwright.proxy.settings import ProxySettings

__all__ = ["ProxySettings", "serve"]
