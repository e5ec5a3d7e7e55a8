"""Carrying a task out with real tools."""

from callwright.serve.agent.loop import Ending, Limits
from callwright.serve.agent.task import AgentSettings, carry_out

__all__ = ["AgentSettings", "Ending", "Limits", "carry_out"]
