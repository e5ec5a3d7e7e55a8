"""The mechanism study: where a model decides to call a tool."""
