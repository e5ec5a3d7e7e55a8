"""The general adapter for the default model, as a PEFT folder. MODEL_CARD.md says what it learned from."""

from pathlib import Path

GENERAL_ADAPTER = Path(__file__).parent

BASE_FINGERPRINT = "e57630ff882d65c7"
"""Of the weights that it was trained on. It would only harm any others."""
