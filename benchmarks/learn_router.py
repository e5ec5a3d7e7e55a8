"""Learns `router.npz` from the phrasebook and the lessons, in about 25 core-minutes. Run `fit_weights.py` after it.

    python benchmarks/learn_router.py [--steps N] [--out FILE]

The default embedder's upper layers get low-rank changes, for three jobs at once: a request's mean vector is to lie
nearest to a tool that serves it, and its first token is to tell the sort of message and the action asked for.
"""

import argparse
import random
from importlib import resources

import numpy as np
import torch
from lessons import Lessons
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from callwright.strategies.matching.router import FILE, SHARPNESS, fingerprint
from callwright.strategies.matching.talk import SORTS

SOURCE = "sentence-transformers/all-MiniLM-L6-v2"
"""The weights of the default embedder, in a form that torch reads."""
FROZEN_LAYERS = 2
RANK = 16
LONGEST = 48
RATE = 2e-3
# Tools that are alike teach most, so a batch is a few neighbourhoods.
NEIGHBOURHOODS, NEIGHBOURS, REQUESTS_A_KIND, TALK_A_BATCH = 6, 5, 3, 56
SAME_KIND = 0.85
"""Two kinds with this cosine may be one tool, so neither is a wrong answer for the other."""
ABSENT_WEIGHT = 0.3


class Student(torch.nn.Module):
    def __init__(self, actions):
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(SOURCE)
        self.base = AutoModel.from_pretrained(SOURCE).requires_grad_(False).eval()
        self.upper = self.base.encoder.layer[FROZEN_LAYERS:]
        self.changed = [module for module in self.upper.modules() if isinstance(module, torch.nn.Linear)]
        self.changes = torch.nn.ModuleList(map(low_rank_change, self.changed))
        self.sort, self.action = (torch.nn.Linear(self.base.config.hidden_size, n) for n in (len(SORTS), actions))
        self.no_tool = torch.nn.Parameter(torch.tensor(0.4))
        self.below = {}

    def forward(self, texts):
        """The mean vectors, and those of the first tokens."""
        with torch.no_grad():
            if new := [text for text in dict.fromkeys(texts) if text not in self.below]:
                ids = self.tokenizer(new, truncation=True, max_length=LONGEST)["input_ids"]
                embedded = [self.base.embeddings(torch.tensor([row]))[0] for row in ids]
                self.below |= zip(new, through(self.base.encoder.layer[:FROZEN_LAYERS], embedded), strict=True)
        states = through(self.upper, [self.below[text] for text in texts])
        return functional.normalize(torch.stack([s.mean(0) for s in states])), torch.stack([s[0] for s in states])

    @torch.no_grad()
    def vectors(self, texts):
        return torch.cat([self(texts[start : start + 256])[0] for start in range(0, len(texts), 256)])


def low_rank_change(linear):
    down, up = torch.nn.Linear(linear.in_features, RANK, False), torch.nn.Linear(RANK, linear.out_features, False)
    torch.nn.init.zeros_(up.weight)
    linear.register_forward_hook(lambda _, inputs, output: output + up(down(inputs[0])))
    return torch.nn.ModuleList([down, up])


def through(layers, states):
    """In groups of like length, since padding would double the work."""
    order, results = sorted(range(len(states)), key=lambda place: len(states[place])), {}
    for start in range(0, len(order), 32):
        places = order[start : start + 32]
        hidden = torch.nn.utils.rnn.pad_sequence([states[place] for place in places], batch_first=True)
        lengths = [len(states[place]) for place in places]
        mask = (torch.arange(hidden.shape[1]) < torch.tensor(lengths)[:, None])[:, None, None]
        for layer in layers:
            hidden = layer(hidden, attention_mask=mask)
        results |= {place: row[:length] for place, row, length in zip(places, hidden, lengths, strict=True)}
    return [results[place] for place in range(len(states))]


def endless(texts, draw):
    while True:
        yield from draw.sample(texts, len(texts))


def batches(lessons, cosines, draw):
    kinds, talk = endless(range(len(lessons.kinds)), draw), endless(lessons.messages, draw)
    requests = [endless(kind.requests, draw) for kind in lessons.kinds]
    nearest = cosines.argsort(descending=True)[:, 1:13].tolist()
    while True:
        centres = [next(kinds) for _ in range(NEIGHBOURHOODS)]
        chosen = list(dict.fromkeys(n for c in centres for n in (c, *draw.sample(nearest[c], NEIGHBOURS - 1))))
        tools = [draw.choice(lessons.kinds[number].titles) for number in chosen]
        asked = [next(requests[number]) for number in chosen for _ in range(REQUESTS_A_KIND)]
        yield chosen, tools, asked, [next(talk) for _ in range(TALK_A_BATCH)]


def losses(student, lessons, cosines, batch):
    chosen, tools, asked, talk = batch
    means, firsts = student([*tools, *asked, *(text for text, _ in talk)])
    own = torch.arange(len(chosen)).repeat_interleave(REQUESTS_A_KIND)
    logits = SHARPNESS * means[len(tools) : len(tools) + len(asked)] @ means[: len(tools)].T
    wrong = logits.masked_fill(cosines[chosen][:, chosen][own] > SAME_KIND, -torch.inf).logsumexp(1)
    right, none = logits.gather(1, own[:, None])[:, 0], SHARPNESS * student.no_tool
    # Without its own tool a request should match none, which gives the cosine a meaning of its own.
    choice = functional.softplus(wrong.logaddexp(none) - right) + ABSENT_WEIGHT * functional.softplus(wrong - none)
    sorts = torch.tensor([0] * len(asked) + [sort for _, sort in talk])
    sort = functional.cross_entropy(student.sort(firsts[len(tools) :]), sorts, label_smoothing=0.02)
    actions = torch.tensor(np.stack([lessons.kinds[number].action for number in chosen]))[own]
    action = functional.cross_entropy(student.action(firsts[len(tools) : len(tools) + len(asked)]), actions)
    return torch.stack([choice.mean(), 2 * sort, 0.3 * action])


def train(student, lessons, steps):
    plain = student.vectors([kind.titles[0] for kind in lessons.kinds])
    cosines = plain @ plain.T
    learned = [parameter for parameter in student.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(learned, RATE, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 15, 1.1 * (1 - step / steps)))
    for step, batch in zip(range(steps), batches(lessons, cosines, random.Random(0)), strict=False):
        parts = losses(student, lessons, cosines, batch)
        optimizer.zero_grad()
        parts.sum().backward()
        torch.nn.utils.clip_grad_norm_(learned, 1.0)
        optimizer.step()
        schedule.step()
        if step % 25 == 0:
            print(f"step {step}: choice, sort and action", [round(part, 2) for part in parts.tolist()], flush=True)


@torch.no_grad()
def arrays_of(student, lessons):
    kinds = [functional.normalize(student.vectors(kind.titles).mean(0), dim=0) for kind in lessons.kinds]
    requests = [functional.normalize(student.vectors(kind.requests).mean(0), dim=0) for kind in lessons.kinds]
    arrays = {"kinds": torch.stack(kinds), "requests": torch.stack(requests), "sequels": torch.tensor(lessons.sequels)}
    arrays["action_shares"] = torch.tensor(np.mean([kind.action for kind in lessons.kinds], axis=0))
    for name, head in (("sort", student.sort), ("action", student.action)):
        arrays[name] = torch.cat([head.weight.T, head.bias[None]])
    for linear, (down, up) in zip(student.changed, student.changes, strict=True):
        key = fingerprint(linear.weight.T.contiguous().numpy().tobytes())
        arrays |= {f"down.{key}": down.weight.T, f"up.{key}": up.weight.T}
    return {name: array.numpy().astype(np.float16) for name, array in arrays.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=600)
    parser.add_argument("--out", default=str(resources.files("callwright.strategies.matching") / "phrasebook" / FILE))
    arguments = parser.parse_args()
    torch.manual_seed(0)
    lessons = Lessons()
    student = Student(len(lessons.kinds[0].action))
    train(student, lessons, arguments.steps)
    np.savez_compressed(arguments.out, **arrays_of(student, lessons))


if __name__ == "__main__":
    main()
