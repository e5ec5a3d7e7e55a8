"""A chat completion from a model with its strategy. The proxy and the in-process wrapper both ask here."""

from callwright.serve.chat.service import Answer, ChatService

__all__ = ["Answer", "ChatService"]
