import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import openai
import pytest
from support.models import ScriptedModel, calling
from support.proxy import QUESTION, ask, calls_in, proxied, until

from callwright.core.model import Capabilities

CHAT = "/v1/chat/completions"
BODY = json.dumps({"messages": QUESTION})


class HeldModel:
    """Answers only once it is let go."""

    capabilities = Capabilities()

    def __init__(self):
        self.go = threading.Event()
        self.started = self.cancelled = 0

    async def complete(self, request):
        self.started += 1
        try:
            while not self.go.is_set():
                await asyncio.sleep(0.02)
        except asyncio.CancelledError:
            self.cancelled += 1
            raise
        return calling("weather.now", city=request.messages[-1].content)


def sent(client, body=BODY, path=CHAT, method="POST", **headers):
    connection = HTTPConnection(client.base_url.host, client.base_url.port, timeout=60)
    connection.request(method, path, body, headers)
    return connection


def outcome(connection):
    with connection.getresponse() as response:
        document = json.load(response)
    connection.close()
    return response.status, document.get("error", {}).get("code")


def test_a_wrong_key_gets_401_on_every_route():
    model = ScriptedModel(["Hello."])
    with proxied(model, api_key="sesame") as client:
        for request in (ask, lambda client: client.models.list()):
            with pytest.raises(openai.AuthenticationError):
                request(client.with_options(api_key="sesam"))
        assert outcome(sent(client)) == (401, "invalid_api_key")
        assert outcome(sent(client, authorization="Bearer sésame")) == (401, "invalid_api_key")
        assert ask(client).choices[0].message.content == "Hello."
    assert len(model.requests) == 1


@pytest.mark.parametrize(
    ("origin", "status"),
    [("https://example.com", 403), ("null", 403), ("http://localhost:3000", 200), ("http://[::1]:3000", 200)],
)
def test_other_sites_pages_are_refused(client, origin, status):
    assert outcome(sent(client, origin=origin))[0] == status


def test_bad_routes_and_bodies_get_errors_in_openais_shape(client, upstream):
    assert outcome(sent(client, path="/chat/completions")) == (404, "unknown_url")
    assert outcome(sent(client, None, method="GET")) == (405, "method_not_allowed")
    deep = BODY[:-1] + ', "x": ' + "[" * 200 + "]" * 200 + "}"
    for body in ("", "{", "[]", b"\xff", "[" * 100_000, deep, BODY[:-1] + ', "temperature": NaN}'):
        assert outcome(sent(client, body)) == (400, "invalid_value")
    assert upstream.requests == []


def test_a_large_body_gets_413_with_or_without_a_length(client):
    with pytest.raises(openai.APIStatusError) as refusal:
        ask(client, messages=[{"role": "user", "content": "x" * 3_000_000}])
    assert refusal.value.status_code == 413
    assert outcome(sent(client, iter([b" " * 600_000] * 2))) == (413, "request_too_large")


def test_a_full_queue_gets_429_and_recovers():
    model = HeldModel()
    with proxied(model, concurrency=1, queue=1) as client, ThreadPoolExecutor(3) as pool:
        replies = [pool.submit(outcome, sent(client)) for _ in range(3)]
        until(lambda: any(reply.done() for reply in replies) and model.started)
        assert model.started == 1
        model.go.set()
        assert sorted(reply.result() for reply in replies) == [(200, None), (200, None), (429, "queue_full")]
        assert outcome(sent(client)) == (200, None)


def test_work_stops_for_a_client_that_left():
    model = HeldModel()
    with proxied(model, concurrency=1, queue=0) as client:
        connection = sent(client)
        until(lambda: model.started)
        connection.close()
        until(lambda: model.cancelled)
        model.go.set()
        assert outcome(sent(client)) == (200, None)


def test_fifty_clients_at_once_each_get_their_own_reply():
    model = HeldModel()
    with proxied(model) as client, ThreadPoolExecutor(50) as pool:
        replies = [pool.submit(ask, client, messages=[{"role": "user", "content": str(n)}]) for n in range(50)]
        until(lambda: model.started == 50)
        model.go.set()
        assert [calls_in(reply.result())[0][1] for reply in replies] == [f'{{"city": "{n}"}}' for n in range(50)]


def test_a_fault_of_ours_costs_one_request():
    with proxied(ScriptedModel([KeyError("private"), "Hello."])) as client:
        with pytest.raises(openai.InternalServerError) as failure:
            ask(client)
        assert (failure.value.code, "private" in str(failure.value)) == ("internal_error", False)
        assert ask(client).choices[0].message.content == "Hello."
