"""The ways in which models write calls. A dialect is chosen by the text, never by the model's name."""

from callwright.models.dialects.reading import broken_payloads, read_reply

__all__ = ["broken_payloads", "read_reply"]
