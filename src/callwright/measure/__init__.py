"""Cases, checks, the runner, the store and the statistics."""
