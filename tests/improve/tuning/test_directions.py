import shutil
from dataclasses import replace

import numpy as np
import pytest
from support.models import ScriptedModel, calling
from support.tuning import chats, prompt_of, singles, tuned

from callwright.core.errors import InputError
from callwright.core.model import Projection
from callwright.files.direction import Direction, save_direction
from callwright.strategies import Strategy, load_strategy

DIRECTION = Direction("scripted", 1, np.array([1.0]), 1.0, 0.0, 2, "f00d")
CASES = [*singles(12), *chats(12)]


class Eager(ScriptedModel):
    """Calls wherever its state, with any steering, is above 0."""

    def __init__(self, work, chat):
        super().__init__(self.answer, fingerprint=DIRECTION.fingerprint)
        self.state = lambda request: chat if "thanks" in prompt_of(request) else work

    def answer(self, request):
        added = request.steering.values[0] if request.steering else 0
        return calling("read") if len(request.tools) and self.state(request) + added > 0 else "Any time."

    async def project(self, request, onto):
        return Projection(self.state(request) * onto.values[0])


@pytest.fixture
def study(tmp_path):
    save_direction(DIRECTION, tmp_path / "study/vector.safetensors")
    return tmp_path / "study"


@pytest.mark.parametrize(
    ("work", "chat", "winner"),
    [
        (3, 1.5, "steer steer.gain=-2"),
        (-0.2, -0.7, "steer steer.gain=0.5"),
        (1.4, 1.1, "gate gate.threshold=0.8 gate.direction"),
    ],
)
def test_the_written_strategy_outlives_the_study_and_a_move(tmp_path, study, work, chat, winner):
    record = tuned(tmp_path / "out", Eager(work, chat), CASES, "repair", direction=study)
    assert (record.winner, record.proof.tuned.accuracy.value) == (winner, 1)
    shutil.rmtree(study)
    moved = (tmp_path / "out").rename(tmp_path / "moved")
    [(layer, settings)] = load_strategy(moved).layers.items()
    assert (layer, settings.digest) == (winner.split()[0], DIRECTION.digest)


def test_another_direction_does_not_resume_a_search(tmp_path, study):
    tuned(tmp_path / "out", Eager(3, 1.5), CASES, "none", direction=study)
    save_direction(replace(DIRECTION, layer=0), study / "vector.safetensors")
    with pytest.raises(InputError, match="direction was"):
        tuned(tmp_path / "out", Eager(3, 1.5), CASES, "none", direction=study)


def test_the_gain_of_a_starting_strategy_is_searched(tmp_path, study):
    start = Strategy.model_validate({"steer": {"direction": str(study)}})
    assert tuned(tmp_path / "out", Eager(3, 1.5), CASES, start).winner == "steer steer.gain=-2"
