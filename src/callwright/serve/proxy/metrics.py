"""What `/metrics` tells Prometheus. No label holds anything that a client wrote."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from callwright.serve.chat import Answer

_SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        self.requests = Counter("callwright_requests", "Chat requests.", ["route", "status"], registry=registry)
        self.seconds = Histogram(
            "callwright_request_seconds",
            "Time to the end of the reply.",
            ["route"],
            buckets=_SECONDS,
            registry=registry,
        )
        self.in_progress = Gauge("callwright_requests_in_progress", "Worked on or waiting.", registry=registry)
        self._tokens = Counter("callwright_tokens", "Tokens, the strategy's included.", ["kind"], registry=registry)
        self._calls = Counter("callwright_tool_calls", "Calls delivered.", registry=registry)
        self._actions = Counter(
            "callwright_strategy_actions", "Replies on which a strategy acted.", ["action"], registry=registry
        )

    def count(self, answer: Answer) -> None:
        usage = answer.completion.get("usage")
        for kind in ("prompt", "completion"):
            if isinstance(usage, dict) and isinstance(tokens := usage.get(f"{kind}_tokens"), int):
                self._tokens.labels(kind).inc(max(tokens, 0))
        self._calls.inc(sum(len(choice["message"].get("tool_calls") or []) for choice in answer.completion["choices"]))
        for action in answer.actions:
            self._actions.labels(action).inc()
