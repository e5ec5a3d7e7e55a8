import time
from datetime import UTC, datetime

import pytest
from support.asking import ask, refusal
from support.server import MockServer, Response

from callwright.models.backends.backoff import asked_wait, backoff

NOW = datetime(2031, 3, 4, 9, tzinfo=UTC)
RESETS = {"x-ratelimit-reset-requests": "6m0s", "x-ratelimit-reset-tokens": "1.5s"}


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after": "7"}, 7),
        ({"retry-after": "0.5"}, 0.5),
        ({"retry-after": "1", "retry-after-ms": "250"}, 0.25),
        ({"retry-after": "Tue, 04 Mar 2031 09:00:30 GMT"}, 30),
        ({"retry-after": "Tue Mar  4 08:00:00 2031"}, 0),
        ({"x-ratelimit-reset-tokens": "1m2s20ms"}, 62.02),
        ({"x-ratelimit-reset": str(int(NOW.timestamp() + 9) * 1000)}, 9),
        (RESETS, 1.5),
        ({**RESETS, "x-ratelimit-remaining-requests": "0"}, 360),
        *(({"retry-after": nonsense}, None) for nonsense in ("", "soon", "-1", "nan", "inf")),
    ],
)
def test_asked_wait(headers, seconds):
    assert asked_wait(headers, NOW, rate_limited=True) == pytest.approx(seconds)


def test_resets_say_nothing_about_other_failures():
    assert asked_wait(RESETS, NOW, rate_limited=False) is None


def test_backoff_doubles_up_to_a_ceiling():
    assert 0.5 <= backoff(0) < 1 <= backoff(1) < 2 <= backoff(2) < 30 <= backoff(5000) < 38


def test_no_retry_comes_before_the_time_asked():
    arrivals = []

    def answer(_):
        arrivals.append(time.monotonic())
        return "at last" if len(arrivals) > 1 else Response("", 429, {"Retry-After": "0.3"})

    with MockServer(answer) as server:
        assert ask(server.spec()).text == "at last"
    assert arrivals[1] >= arrivals[0] + 0.3


def test_a_very_long_wait_stops_the_run():
    with MockServer([Response("", 429, {"Retry-After": "7200"})]) as server:
        error = refusal(server.spec())
    assert (error.cause, error.fatal, error.advice) == ("rate_limited", True, "Try again in 120 minutes.")
