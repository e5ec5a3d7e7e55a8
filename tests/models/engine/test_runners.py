import random

import pytest
import torch
from support.tiny import END, PACKABLE, UNPACKABLE, tiny_model

from callwright.core.model import Sampling
from callwright.models.engine import attention, packed
from callwright.models.engine.jobs import Generation, Scoring
from callwright.models.engine.packed import PackedRunner
from callwright.models.engine.sequential import SequentialRunner
from callwright.models.engine.worker import make_runner

KINDS = [*PACKABLE, *UNPACKABLE]


class Recording(Generation):
    def __init__(self, prompt, tokens=6, **sampling):
        super().__init__(prompt, Sampling(max_tokens=tokens, **sampling), {END})
        self.logits = []

    def take(self, logits):
        self.logits.append(logits.clone())
        super().take(logits)


def noise(length, seed):
    return random.Random(seed).choices(range(256), k=length)


def family():
    """Prompts that share a long start, a branch of it, all of it, and nothing."""
    trunk = noise(300, 0)
    branch = trunk + noise(70, 1)
    tails = [trunk + noise(3 + seed, seed) for seed in range(2, 7)]
    return [*tails, [*branch, 1, 2], [*branch, 3], trunk, trunk, [*trunk[:150], 9], noise(20, 9), [5]]


@torch.inference_mode()
def finish(runner, jobs, after_step=lambda: None):
    runner.waiting += jobs
    finished = []
    while runner.busy:
        finished += runner.step()
        after_step()
    assert sorted(map(id, finished)) == sorted(map(id, jobs))
    return jobs


@torch.inference_mode()
def assert_like_plain(kind, jobs):
    plain = tiny_model(kind)
    for job in jobs:
        expected = plain(torch.tensor([job.tokens[:-1]]), use_cache=False).logits[0, job.prompt_length - 1 :]
        torch.testing.assert_close(torch.stack(job.logits), expected, atol=5e-4, rtol=1e-3)
        assert job.output == expected.argmax(-1).tolist()


@pytest.fixture(autouse=True)
def short_steps(monkeypatch):
    monkeypatch.setattr(packed, "STEP_TOKENS", 128)


@pytest.mark.parametrize("kind", KINDS)
def test_logits_and_greedy_tokens_match_transformers(kind):
    runner = make_runner(tiny_model(kind), 10**9)
    assert isinstance(runner, PackedRunner if kind in PACKABLE else SequentialRunner)
    jobs = finish(runner, [Recording(prompt) for prompt in family()])
    assert_like_plain(kind, jobs)
    assert [job.cached >= 290 for job in jobs[:9]] == [False] + [True] * 8


@pytest.mark.parametrize("kind", ["llama", "mistral"])
def test_the_kernel_for_other_devices_agrees(kind, monkeypatch):
    monkeypatch.setattr(attention, "_FLASH", None)
    assert_like_plain(kind, finish(make_runner(tiny_model(kind), 10**9), [Recording(prompt) for prompt in family()]))


@pytest.mark.parametrize("kind", ["llama", "lfm2"])
@pytest.mark.parametrize("penalty", [1.0, 1.3])
def test_tokens_are_those_of_generate(kind, penalty):
    prompt = noise(40, 3)
    [job] = finish(make_runner(tiny_model(kind), 10**9), [Recording(prompt, 40, repetition_penalty=penalty)])
    expected = tiny_model(kind).generate(torch.tensor([prompt]), max_new_tokens=40, repetition_penalty=penalty)
    assert job.tokens == expected[0].tolist()


@pytest.mark.parametrize("kind", ["llama", "lfm2"])
def test_a_conversation_goes_on_from_its_last_turn(kind):
    runner = make_runner(tiny_model(kind), 10**9)
    [first] = finish(runner, [Recording(noise(90, 0))])
    [second] = finish(runner, [Recording(first.tokens + noise(10, 1))])
    assert second.cached >= 89
    assert_like_plain(kind, [second])


@pytest.mark.parametrize("kind", ["llama", "lfm2"])
def test_scores_are_the_plain_log_probabilities(kind):
    prompt = noise(50, 0)
    jobs = finish(make_runner(tiny_model(kind), 10**9), [Scoring(prompt, noise(size, size)) for size in (1, 4, 9)])
    for job in jobs:
        logprobs = tiny_model(kind)(torch.tensor([job.tokens])).logits[0, 49:].log_softmax(-1).detach()
        expected = [float(row[token]) for row, token in zip(logprobs, job.continuation, strict=True)]
        assert job.logprobs == pytest.approx(expected, abs=1e-3)


def test_a_tight_budget_changes_nothing_but_the_order():
    bytes_per_token, budget = 2 * 2 * 2 * 8 * 4, 700
    runner = make_runner(tiny_model(), budget * bytes_per_token)
    held = []
    jobs = [Recording(noise(60, seed), 150) for seed in range(8)]
    finish(runner, jobs, lambda: held.append(runner.held))
    assert_like_plain("llama", jobs)
    assert max(held) <= budget * 1.3 < sum(len(job.tokens) for job in jobs)


def test_a_prompt_larger_than_the_budget_still_runs_whole():
    assert_like_plain("llama", finish(make_runner(tiny_model(), 1), [Recording(prompt) for prompt in family()[:3]]))


def test_right_guesses_save_passes():
    runner = make_runner(tiny_model(), 10**9)
    passes = []
    [first] = finish(runner, [Recording(noise(10, 0), 40)])
    [second] = finish(runner, [Recording(noise(10, 0), 40)], lambda: passes.append(1))
    assert second.output == first.output
    assert len(passes) <= len(second.output) / 3


def test_a_seed_repeats_a_sample_whatever_else_runs():
    def sample(seed, others):
        jobs = [Recording(noise(9, index), 20, temperature=1.0, top_p=0.9, top_k=50, seed=seed) for index in others]
        return finish(make_runner(tiny_model(), 10**9), jobs)[0].output

    assert sample(1, [0]) == sample(1, [0, 1, 2]) != sample(2, [0])


def test_a_cancelled_job_is_dropped():
    runner = make_runner(tiny_model(), 10**9)
    job = Recording(noise(10, 0), 100)
    runner.waiting.append(job)
    with torch.inference_mode():
        runner.step()
        job.future.cancel()
        assert runner.step() == []
    assert not runner.busy


def test_progress_counts_the_long_prefix():
    seen = []
    finish(make_runner(tiny_model(), 10**9, lambda *state: seen.append(state[1:])), [Recording(noise(300, 0))])
    assert seen == [(128, 300), (256, 300), (300, 300)]


def test_half_precision_is_packed_too():
    runner = make_runner(tiny_model().bfloat16(), 10**9)
    assert isinstance(runner, PackedRunner)
    [*_, job] = finish(runner, [Recording(prompt) for prompt in family()[:6]])
    expected = tiny_model()(torch.tensor([job.tokens[:-1]])).logits[0, job.prompt_length - 1 :]
    assert (torch.stack(job.logits) - expected).norm() < 0.1 * expected.norm()
