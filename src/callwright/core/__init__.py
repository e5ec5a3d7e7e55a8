"""The vocabulary that every other package shares: messages, tools, models and errors."""
