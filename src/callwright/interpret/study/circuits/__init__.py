"""Circuit discovery at the prediction position: one graph, a way to run any part of it, and two searches."""
