"""Tasks: goals that a model carries out on a simulated desk."""
