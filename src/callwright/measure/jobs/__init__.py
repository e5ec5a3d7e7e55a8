"""Jobs: goals that a model carries out with real tools, in a temporary folder whose end state is checked."""
