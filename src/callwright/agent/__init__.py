"""Carrying a task out with real tools."""

from callwright.agent.loop import Ending, Limits
from callwright.agent.task import AgentSettings, carry_out

__all__ = ["AgentSettings", "Ending", "Limits", "carry_out"]
