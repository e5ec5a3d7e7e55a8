"""What particular providers refuse or discard."""

import enum
from typing import Literal

import pytest
from pydantic import BaseModel
from support.server import MockServer, Response, ollama_chat

import callwright
from callwright.core.tools import Catalogue, Tool
from callwright.models.backends.plain_schemas import plain_tools

CASES = "cases:\n" + "".join(f"  - {{id: c{n}, prompt: Hello, expect: {{no_call: true}}}}\n" for n in range(3))


class Unit(enum.Enum):
    CELSIUS = "celsius"
    KELVIN = "kelvin"


class Place(BaseModel):
    city: str
    inside: "Place | None" = None


def weather(place: Place, unit: Unit, fallback: Unit | None = None, kind: Literal["now"] = "now") -> str:
    """The weather."""
    return "Rain"


@pytest.fixture
def run(own_folder, tmp_path):
    (tmp_path / "cases.yaml").write_text(CASES)
    return lambda spec, **more: callwright.run("cases.yaml", tools=[weather], model=spec, **more)


def reasoning_model(request):
    if "max_tokens" in request.body:
        words = "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens'."
        return Response({"error": {"message": words}}, 400)
    if "temperature" in request.body:
        words = "Unsupported value: 'temperature' does not support 0 with this model. Only the default (1) is."
        return Response({"error": {"message": words}}, 400)
    return "Hello."


def test_a_reasoning_model_works_by_default_and_the_run_says_what_was_left_out(run):
    with MockServer(reasoning_model) as server:
        done = run(server.spec(), concurrency=3)
        assert (done.passed, done.info.execution["left_out"]) == (3, ["max_tokens", "temperature"])
        assert server.requests[-1].body["max_completion_tokens"] == 512
        with pytest.raises(callwright.RunStopped, match="temperature"):
            run(server.spec(), sampling=callwright.Sampling(temperature=0.5))


def test_openrouter_does_not_say_which_setting_it_cannot_route(run):
    refusal = Response({"error": {"message": "No endpoints found that can handle the requested parameters."}}, 404)
    with MockServer(lambda request: refusal if "temperature" in request.body else "Hello.") as server:
        done = run(server.spec("openrouter"))
    assert (done.passed, done.info.execution["left_out"]) == (3, ["temperature"])


@pytest.mark.parametrize(
    "words",
    [
        "Invalid 'tools': array too long. Expected an array with maximum length 128, but got an array with length 140.",
        "'tools' : maximum number of items is 128",
        "You may not specify more than 128 tools.",
    ],
)
def test_too_many_tools_stop_the_run_with_advice(run, words):
    with MockServer([Response({"error": {"message": words}}, 400)]) as server:
        with pytest.raises(callwright.RunStopped, match="--strategy retrieve"):
            run(server.spec())
        assert len(server.requests) == 1


def test_ollama_gets_schemas_that_it_can_read(run):
    with MockServer([ollama_chat("Hello.")]) as server:
        run(server.spec("ollama"), limit=1)
    schema = server.requests[0].body["tools"][0]["function"]["parameters"]
    shown = schema["properties"]
    assert [shown[key]["enum"] for key in ("unit", "fallback", "kind")] == [["celsius", "kelvin"]] * 2 + [["now"]]
    assert shown["place"]["properties"]["inside"]["type"] == ["object", "null"]
    assert not any(word in str(schema) for word in ("$ref", "$defs", "const"))


def test_alternatives_at_the_top_become_properties():
    options = [{"properties": {"kind": {"const": kind}, kind: {"type": "string"}}} for kind in ("file", "url")]
    (tool,) = plain_tools(Catalogue([Tool("open", "", {"type": "object", "oneOf": options})]))
    assert list(tool.parameters["properties"]) == ["kind", "file", "url"]
    assert tool.parameters["properties"]["kind"] == {"type": "string", "enum": ["file", "url"]}
