"""Transcoders: sparse stand-ins for an MLP. Loading and training them, and what their features do in a study."""
