"""The general adapter is switched by request, beside the same weights."""

import asyncio
from dataclasses import replace

import pytest
import torch
from peft import LoraConfig, get_peft_model
from support.asking import ask_each, request
from support.tiny import save_tiny, tiny_model

from callwright.core.model import Sampling
from callwright.core.tools import Catalogue
from callwright.models.backends import ModelOptions, local, open_model
from callwright.models.engine.fingerprint import fingerprint
from callwright.strategies import load_strategy

ASKED = [request(words, sampling=Sampling(max_tokens=10)) for words in ("Read a.txt", "Delete b.txt")]


def texts(replies):
    return [reply.raw["content"] for reply in replies]


def install(kind, folder, monkeypatch):
    """Gives the base model's spec, and that of the adapter merged into it."""
    spec, model = save_tiny(folder / "base", kind), tiny_model(kind)
    monkeypatch.setattr(local, "BASE_FINGERPRINT", fingerprint(model))
    monkeypatch.setattr(local, "GENERAL_ADAPTER", folder / "adapter")
    torch.manual_seed(1)
    config = LoraConfig(r=4, lora_alpha=8, target_modules=["q_proj", "v_proj"], init_lora_weights=False)
    adapted = get_peft_model(model, config)
    adapted.peft_config["default"].base_model_name_or_path = str(folder / "base")
    adapted.save_pretrained(folder / "adapter")
    return spec, f"hf:{folder / 'adapter'}"


def through(strategy, spec, requests, **options):
    async def main():
        own = ModelOptions(**options)
        async with open_model(spec, own) as bare, load_strategy(strategy).wrap(bare, own) as model:
            return texts(await asyncio.gather(*map(model.complete, requests)))

    return asyncio.run(main())


@pytest.mark.parametrize("kind", ["llama", "lfm2"])
def test_requests_with_and_without_it_share_a_pass_and_no_cache(kind, tmp_path, monkeypatch):
    spec, merged = install(kind, tmp_path, monkeypatch)
    plain, adapted = (texts(ask_each(each, ASKED)) for each in (spec, merged))
    assert plain != adapted
    mixed = [*ASKED, *(replace(each, adapted=True) for each in ASKED)] * 2
    assert through("none", spec, mixed) == (plain + adapted) * 2


def test_the_layer_spares_requests_without_tools_and_prompts_that_it_never_saw(tmp_path, monkeypatch):
    spec, merged = install("llama", tmp_path, monkeypatch)
    monkeypatch.setattr("callwright.strategies.adapter._FIRM_MARGIN", 0)
    chat = replace(ASKED[0], tools=Catalogue())
    assert through("adapter", spec, [ASKED[0], chat]) == texts([*ask_each(merged, ASKED[:1]), *ask_each(spec, [chat])])
    assert through("adapter", spec, ASKED, tool_format="json") == through("none", spec, ASKED, tool_format="json")


def test_other_weights_are_left_alone(tmp_path):
    spec = save_tiny(tmp_path)
    assert through("adapter", spec, ASKED) == texts(ask_each(spec, ASKED))
