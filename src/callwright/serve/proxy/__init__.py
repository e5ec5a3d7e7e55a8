"""A model and its strategy behind the APIs of OpenAI, Anthropic and Ollama."""

from callwright.serve.proxy.server import serve
from callwright.serve.proxy.settings import ProxySettings

__all__ = ["ProxySettings", "serve"]
