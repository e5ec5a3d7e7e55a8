"""Runs models: backends for servers, the local engine, and the syntaxes of their calls."""
