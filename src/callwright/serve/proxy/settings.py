"""What `serve` is asked to do."""

from dataclasses import dataclass, field
from pathlib import Path

from callwright.core.model import Sampling
from callwright.models.backends.options import ModelOptions
from callwright.strategies import Strategy


@dataclass(frozen=True, slots=True)
class ProxySettings:
    model: str
    options: ModelOptions
    strategy: Strategy
    sampling: Sampling
    """For the fields that a request leaves out."""
    host: str
    port: int
    """0 takes a free one."""
    api_key: str | None = field(repr=False)
    concurrency: int
    queue: int
    """Requests that may wait beside those being worked on."""
    max_body_bytes: int
    log: Path | None
