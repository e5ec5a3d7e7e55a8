import asyncio
import re
from pathlib import Path

import pytest
from support.project import write_cases

from callwright.core.errors import InputError
from callwright.core.model import Sampling
from callwright.measure.sweep.cells import load_sweep_cases, make_cells
from callwright.measure.sweep.file import read_sweep
from callwright.measure.sweep.local import lanes_of

ROOT = Path(__file__).parents[3]


def read(text, path="sweep.yaml", **flags):
    Path(path).write_text(text, encoding="utf-8")
    return read_sweep(Path(path), flags, {})


def cells_of(text, **flags):
    return make_cells(read(text, **flags), flags)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("model: ollama:llama3.2:3b", ["llama3.2-3b_none_greedy"]),
        ("Version: '1'\nModels: [{Spec: 'ollama:a', tool-format: json, label: 1.10}]", ["1.10_none_greedy"]),
        ("models: {x: 'ollama:a', y: {model: 'hf:org/b'}}", ["x_none_greedy", "y_none_greedy"]),
        ("models:\n- name: ollama:a\n- ollama:b:\n    context: 9", ["a_none_greedy", "b_none_greedy"]),
        ("models: ['ollama:a', 'vllm:org/A']", ["a_none_greedy", "A-2_none_greedy"]),
        ("models: ollama:a\nstrategy: [none, repair+gate]", ["a_none_greedy", "a_repair+gate_greedy"]),
        ("models: ollama:a\nstrategies:\n- {name: top5, retrieve: {top_k: 5}}", ["a_top5_greedy"]),
        ("models: ollama:a\nstrategies:\n- repair:", ["a_repair_greedy"]),
        ("models: ollama:a\nsampling: [greedy, Near_Greedy]", ["a_none_greedy", "a_none_near-greedy"]),
        ("models: ollama:a\nsampling: {temperature: 0.7}", ["a_none_temperature-0.7"]),
        ("models: ollama:a\nsamplings: {greedy: , hot: {temp: 1}}", ["a_none_greedy", "a_none_hot"]),
        ("models: ollama:a\nsampling: {preset: near-greedy, seed: 1}", ["a_none_near-greedy-seed-1"]),
        ("models: {../..: 'ollama:a'}\nstrategies:\nsuites:", ["unnamed_none_greedy"]),
    ],
)
def test_spellings(text, names):
    assert [cell.name for cell in cells_of(text)] == names


def test_a_name_beside_settings_is_only_a_name():
    text = "models: ollama:a\nsampling:\n- near-greedy: {temperature: 0.2, thinking: no}"
    assert read(text).samplings == {"near-greedy": Sampling(temperature=0.2, thinking=False)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- a", "a sweep file is a mapping"),
        ("suites: chains", "'models' is missing"),
        ("format: 2\nnovelty: 1", "line 1, at format: format 2 is newer"),
        ("modles: ollama:a", "Did you mean 'models'?"),
        ("models: []", "this list is empty"),
        ("model: ollama:a\nmodels: ollama:b", "line 2, at models: 'model' and 'models' mean the same"),
        ("models:\n- ollama:a\n- olama:b", "line 3, at models.1: 'olama' is not a kind of model"),
        ("models:\n- ollama:a\n- ollama:a", "line 3, at models.1: 'a' is in the models twice"),
        ("models:\n- {name: x, model: 'ollama:a'}\n- {name: X, model: 'ollama:b'}", "two of the models are named"),
        ("models:\n- model: ollama:a\n  Concurrency: 0", "line 3, at models.0.Concurrency: this should be greater"),
        ("models: {model: 'vllm:a', api_key_env: sk-secret}", "not the key itself"),
        ("models: ollama:a\nstrategies: none, auto", "write several entries as a list"),
        ("models: ollama:a\nstrategies: [atuo]", "line 2, at strategies.0: There is no strategy 'atuo'"),
        ("models: ollama:a\nstrategies:\n- retrieve:\n    topk: 3", "line 4, at strategies.0.retrieve.topk"),
        ("models: ollama:a\nsampling: {temprature: 1}", "Did you mean 'temperature'?"),
        ("models: ollama:a\nsampling: gredy", "Did you mean 'greedy'?"),
        ("models: ollama:a\ntimeout: .nan", "line 2, at timeout"),
    ],
)
def test_faults_name_their_place(text, message):
    with pytest.raises(InputError, match=f"^sweep.yaml.*{re.escape(message)}") as raised:
        read(text)
    assert "secret" not in str(raised.value)


def test_paths_start_at_the_file():
    for folder in ("evals/tuned", "evals/weights"):
        Path(folder).mkdir(parents=True)
    Path("evals/tuned/strategy.yaml").write_text("name: best\nrepair:")
    write_cases(2, tools=("read", "other"), name="evals/desk")
    text = "models: hf:weights\nstrategies: tuned\nout: results\nsuites: [{file: desk.json, tools: desk-tools.json}]"
    sweep = read(text, "evals/sweep.yaml")
    (cell,) = make_cells(sweep, {})
    assert (cell.name, cell.settings.model) == ("weights_best_greedy", f"hf:{Path('evals/weights').resolve()}")
    assert Path(sweep.head.out) == Path("evals/results")
    assert [ready.tools.names for ready in asyncio.run(load_sweep_cases(sweep, {}))] == [["read", "other"]] * 2


LIMITED = """
concurrency: 4
timeout: 9
models:
- {model: "vllm:a@http://localhost:1/v1", concurrency: 2, timeout: 5}
- openai:b@http://127.0.0.1:1
- {model: "vllm:c@http://gpu:1/v1", concurrency: 16}
- ollama:d@http://127.0.0.1:2
"""


def test_a_limit_holds_for_the_whole_endpoint_and_the_flag_caps_all():
    def driving(**flags):
        return [(cell.settings.concurrency, cell.settings.options.timeout) for cell in cells_of(LIMITED, **flags)]

    assert driving() == [(2, 5), (2, 9), (16, 9), (4, 9)]
    assert driving(concurrency=8, timeout=1) == [(2, 1), (2, 1), (8, 1), (8, 1)]


def test_cells_that_share_an_endpoint_or_this_machine_take_turns():
    def lanes(text, shared):
        return ["".join(cell.model for cell in lane) for lane in lanes_of(cells_of(text), share_machine=shared)]

    assert lanes(LIMITED, True) == ["abd", "c"]
    assert lanes(LIMITED, False) == ["ab", "c", "d"]
    planned = LIMITED + "strategies: {plan: {planner: 'vllm:p@http://127.0.0.1:1'}}"
    assert lanes(planned, False) == ["abcd"]
    assert {cell.settings.concurrency for cell in cells_of(planned)} == {2}


def test_the_example_and_the_manual_are_sound():
    assert len(make_cells(read_sweep(ROOT / "examples/sweep.yaml", {}, {}), {})) == 20
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/measure.md").read_text(encoding="utf-8"), re.DOTALL)
    assert [len(cells_of(text)) for text in examples] == [12]
