"""How well a request's words fit each tool, which `retrieve` and `gate` both build on. It needs no torch."""

DEFAULT_EMBEDDER = "Xenova/all-MiniLM-L6-v2"
