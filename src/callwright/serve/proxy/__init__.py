"""A model and its strategy behind OpenAI's chat completions API."""

from callwright.serve.proxy.server import serve
from callwright.serve.proxy.settings import ProxySettings

__all__ = ["ProxySettings", "serve"]
