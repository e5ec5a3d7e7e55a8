import pytest
from support.clients import get_weather
from support.models import ScriptedModel, calling

import callwright

QUESTION = [{"role": "user", "content": "Rain in Oslo?"}]


def test_the_stack_wraps_a_model_in_process():
    with callwright.wrap(ScriptedModel([calling("GetWeather", city="Oslo")])) as model:
        reply = model.chat(QUESTION, [get_weather])
        with pytest.raises(callwright.InputError, match="temperature"):
            model.chat(QUESTION, temperature="hot")
    function = reply["choices"][0]["message"]["tool_calls"][0]["function"]
    assert (function, reply["actions"]) == ({"name": "get_weather", "arguments": '{"city": "Oslo"}'}, ["repair.mended"])
