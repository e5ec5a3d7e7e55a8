import random

import pytest
import torch
from support.steering import LAYER, plain_run
from support.tiny import END, tiny_model

from callwright.core.model import LayerVector, Sampling
from callwright.models.engine.fingerprint import fingerprint
from callwright.models.engine.jobs import Generation, Reading
from callwright.models.engine.taps import Tap
from callwright.models.engine.worker import make_runner

PROMPT = random.Random(0).choices(range(256), k=50)
VECTOR = torch.randn(32, generator=torch.Generator().manual_seed(1)) * 3


class Steered(Generation):
    def __init__(self, prompt, gain, position=None):
        self.added, self.position, self.logits = VECTOR * gain, position or len(prompt) - 1, []
        tap = Tap(LayerVector(LAYER, tuple(self.added.tolist())), self.position, adds=True) if gain else None
        super().__init__(prompt, Sampling(max_tokens=4), {END}, tap=tap)

    def take(self, logits):
        self.logits.append(logits.clone())
        super().take(logits)


@torch.inference_mode()
def finish(runner, *jobs):
    runner.waiting += jobs
    while runner.busy:
        runner.step()
    return jobs


@pytest.mark.parametrize("kind", ["llama", "granite", "lfm2"])
def test_steering_reaches_one_position_of_one_job_and_no_cache_entry_of_another(kind):
    runner, longer = make_runner(tiny_model(kind), 10**9), PROMPT + PROMPT[:20]
    together = finish(runner, *(Steered(PROMPT, gain) for gain in (-1, 0, -2, 1)))
    # Each goes on from what the cache holds, which is wrong for all but the same steering.
    later = [finish(runner, Steered(longer, gain, len(PROMPT) - 1))[0] for gain in (-1, 0, -2, -1)]
    for job in (*together, *later):
        expected = plain_run(job.tokens[:-1], job.position, job.added, kind)[0][job.prompt_length - 1 :]
        torch.testing.assert_close(torch.stack(job.logits), expected, atol=5e-4, rtol=1e-3)
    assert [job.cached for job in together[1:]] == [len(PROMPT) - 1] * 3
    assert later[-1].cached == len(longer) - 1
    assert not torch.allclose(together[0].logits[0], together[1].logits[0], atol=0.1)


@pytest.mark.parametrize("kind", ["llama", "lfm2"])
def test_a_reading_is_the_plain_state_also_where_the_prompt_is_cached(kind):
    runner = make_runner(tiny_model(kind), 10**9)
    finish(runner, Steered(PROMPT, 0))
    tap = Tap(LayerVector(LAYER, tuple(VECTOR.tolist())), len(PROMPT) - 1, adds=False)
    finish(runner, Steered(PROMPT, 2), Reading(PROMPT, tap))
    assert tap.projection == pytest.approx(float(plain_run(PROMPT, -1, kind=kind)[1] @ VECTOR), abs=1e-3)


def test_a_fingerprint_outlasts_casts_and_packing_but_not_training():
    packed, tuned = tiny_model(), tiny_model()
    make_runner(packed, 10**9)
    query = tuned.model.layers[1].self_attn.q_proj.weight
    query.data += 0.01 * torch.randn_like(query)
    same = {fingerprint(model) for model in (tiny_model(), tiny_model().half(), tiny_model().bfloat16(), packed)}
    assert len(same) == 1
    assert fingerprint(tuned) not in same
