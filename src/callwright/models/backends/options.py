"""How to reach and drive a model, apart from its name."""

from dataclasses import dataclass
from typing import Literal

from callwright.core.model import Progress

ToolFormat = Literal["native", "bracket", "json"]
ToolNames = Literal["auto", "own", "safe"]


@dataclass(frozen=True, slots=True)
class ModelOptions:
    tool_format: ToolFormat = "native"
    """`bracket` and `json` list the tools in the prompt, for models and endpoints without tool support."""
    tool_names: ToolNames = "auto"
    """`safe` respells names as strict providers demand; `auto` does so for `openai:` and `openrouter:`."""
    timeout: float = 300.0
    """Seconds for one request to a server."""
    retries: int = 3
    api_key_env: str | None = None
    """The environment variable whose value may be sent to this model's URL as its key."""
    context: int | None = None
    """Tokens of context to ask Ollama for, or to hold the engine to."""
    device: str = "auto"
    dtype: str = "auto"
    memory_gb: float = 1.5
    """The engine's budget for cached keys and values, beside the weights."""
    progress: Progress | None = None
