"""Makes a model better at your tools: choosing strategies, and training."""
