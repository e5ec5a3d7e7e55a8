"""Fine-tuning a model and its selector on a user's cases, with a proof on held-out ones."""
