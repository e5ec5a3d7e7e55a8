"""The format of a task."""

from pydantic import BaseModel, ConfigDict, Field


class Task(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    max_turns: int = Field(default=10, ge=1)
    """How many replies the model may give, the final answer included."""
