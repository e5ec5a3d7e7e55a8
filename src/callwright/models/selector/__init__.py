"""The tool selector: two small encoders that read a conversation and a catalogue, and need no torch.

MODEL_CARD.md says what their weights learned from, and `training/` rebuilds them.
"""

BASE_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
"""As an `embedder`, it stands for the whole selector."""

EXPERTS = {
    "english": (BASE_ENCODER, 2),
    "multilingual": ("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", 8),
}
"""Each encoder's base model, and how many of its lowest layers are not tuned."""
