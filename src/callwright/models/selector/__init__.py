"""The tool selector: a small encoder that reads a conversation and a catalogue, and needs no torch.

MODEL_CARD.md says what its weights learned from, and `training/` rebuilds them.
"""

BASE_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
