"""The APIs that clients speak. Each is a translation to and from OpenAI's chat completions."""
