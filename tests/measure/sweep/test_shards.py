import asyncio
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support.project import chain, single, write_cases

from callwright.core.errors import InputError
from callwright.files.direction import Direction, load_direction, save_direction
from callwright.measure.loading import load_cases
from callwright.measure.runner import RunSettings
from callwright.measure.runner.batch import PlannedTrial
from callwright.measure.sweep.cells import Cell
from callwright.measure.sweep.shards import Order, cut, refuse_keys, write_order
from callwright.models.backends import ModelOptions
from callwright.strategies import Strategy, load_strategy


def jobs_for(cases):
    return [PlannedTrial(ready, index, 0) for index, ready in enumerate(asyncio.run(load_cases([write_cases(cases)])))]


def cell_for(model, **settings):
    return Cell("m", "s", "greedy", RunSettings(model, **settings), ("place",))


def test_shards_keep_shared_prefixes_together():
    systems = "ab" * 5 + "c" * 10 + "de"
    jobs = jobs_for([single(number, system=system) for number, system in enumerate(systems)])
    shards = cut(jobs, RunSettings("ollama:m", alone=2))
    played = [[*shard.together, *shard.alone] for shard in shards]
    assert ["".join(sorted(job.ready.case.system for job in each)) for each in played] == [
        *("aaaaa", "bbbbb", "ccccc", "cccccde")
    ]
    assert sorted(job.position for each in played for job in each) == list(range(22))
    assert sum(len(shard.alone) for shard in shards) == 2


def test_an_order_holds_all_that_a_worker_needs_but_no_key(monkeypatch):
    monkeypatch.setenv("SWEEP_KEY", "sk-very-secret")
    options, strategy = ModelOptions(api_key_env="SWEEP_KEY", progress=print), load_strategy("auto+plan+prompt")
    cell = cell_for("vllm:m@http://gpu:8000/v1", options=options, strategy=strategy, concurrency=2)
    (shard,) = cut(jobs_for([single(1), chain("read", "move")]), cell.settings)
    text = write_order(shard, cell, "id")
    order = Order.read(text, Path())
    assert (order.shard, order.settings) == (shard, replace(cell.settings, options=replace(options, progress=None)))
    assert "very-secret" not in text


def test_a_direction_file_travels_with_its_strategy():
    save_direction(Direction("hf:m", 1, np.array([1.0, 2.0]), 1.0, 0.0, 2, "weights"), "vector.safetensors")
    cell = cell_for("hf:m", strategy=Strategy.model_validate({"steer": {"direction": "vector.safetensors"}}))
    text = write_order(*cut(jobs_for(1), cell.settings), cell, "id")
    Path("vector.safetensors").unlink()
    steer = Order.read(text, Path("scratch")).settings.strategy.steer
    assert load_direction(steer.direction).vector.tolist() == [1, 2]


@pytest.mark.parametrize("spec", ["vllm:m@http://me:hunter2@gpu/v1", "vllm:m@http://gpu/v1?key=hunter2"])
def test_a_key_in_a_url_stays_at_home(spec):
    planned = Strategy.model_validate({"plan": {"planner": spec}})
    for cell in (cell_for(spec), cell_for("ollama:m", strategy=planned)):
        with pytest.raises(InputError, match="api_key_env") as raised:
            refuse_keys([cell])
        assert "hunter2" not in str(raised.value)
