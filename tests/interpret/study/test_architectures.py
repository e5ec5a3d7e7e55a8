"""The stages on the architectures of the paper's models. Random weights never flip, so the pairs are given."""

import pytest
import torch
import transformers
from support.tiny import SIZES, save_tiny, tiny_tokenizer

from callwright.interpret.study.context import Study
from callwright.interpret.study.lab import open_lab
from callwright.interpret.study.report import render
from callwright.interpret.study.settings import StudySettings
from callwright.interpret.study.stages import formation, readout, timing, vector
from callwright.interpret.study.tasks import CodingTask


def save_mistral_small(folder):
    vision = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = transformers.Mistral3Config(text_config={"model_type": "mistral", **SIZES}, vision_config=vision)
    torch.manual_seed(0)
    transformers.Mistral3ForConditionalGeneration(config).save_pretrained(folder)
    tiny_tokenizer().save_pretrained(folder)


@pytest.mark.parametrize("kind", ["qwen3", "qwen3_5_text", "mistral3", "granite"])
def test_the_stages_run_and_add_up(kind, tmp_path):
    save_mistral_small(tmp_path) if kind == "mistral3" else save_tiny(tmp_path, kind)
    tasks = [CodingTask(name, name, "python", f"def {name}():") for name in "abcd"]
    kept = {
        side: [(name, "save", "explain") for name in names] for side, names in (("fitting", "ab"), ("held_out", "cd"))
    }
    record = {"pairs": {"kept": kept}}
    study = Study(StudySettings(pairs=4), tmp_path, open_lab(str(tmp_path)), tasks, record, lambda *_: None)
    for name, stage in {"vector": vector, "formation": formation, "readout": readout, "timing": timing}.items():
        assert stage.estimate(study) > 0
        record[name] = stage.run(study)

    written = sum(row["write"] for row in record["formation"]["writes"])
    assert written == pytest.approx(record["formation"]["gap"][1]["gap"]["value"], rel=1e-2)
    parts = sum(row["added"] for row in record["readout"]["components"]) + record["readout"]["earlier"]["added"]
    assert parts == pytest.approx(record["readout"]["logit"]["added"], abs=1e-3)
    del record["pairs"]
    text = render([{**record, "model": kind, "skipped": {}}], "markdown")
    assert ("Layers without attention heads: 0" in text) == (kind == "qwen3_5_text")
