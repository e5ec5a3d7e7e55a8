"""The selector in torch, and its training. `callwright.models.selector.encoders` is the same network in NumPy."""

import math
import random
from collections import defaultdict
from functools import cache

import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import nn
from torch.nn import functional

from callwright.improve.training.frozen_layers import round_frozen_layers
from callwright.models.selector.text import REQUEST_TOKENS, TOOL_TOKENS, token_ids

RANK = 32
NEIGHBOURHOODS, NEIGHBOURS, REQUESTS_A_TOOL = 6, 5, 3
"""Tools that are alike teach most, so a batch is a few groups of them, with several requests for each."""
SAME_TOOL = 0.88
"""Two tools with this cosine may be one, so neither is a wrong answer for the other."""
ABSENT = 0.12
"""The share of requests that meet a catalogue without their tool."""


class Network(nn.Module):
    def __init__(self, base, tokenizer, frozen=0):
        """The lowest `frozen` layers stay as they are."""
        super().__init__()
        upper = "|".join(map(str, range(frozen, base.config.num_hidden_layers)))
        layers = rf"encoder\.layer\.({upper})\..*(query|key|value|dense)"
        self.base = inject_adapter_in_model(LoraConfig(r=RANK, lora_alpha=RANK, target_modules=layers), base)
        width = base.config.hidden_size
        # It marks the tokens of earlier messages, from the first layer that learns.
        self.context, self.frozen = nn.Parameter(torch.zeros(width)), frozen
        self.scales = nn.Parameter(torch.tensor([14.0, 10.0]))
        self.match = nn.Linear(width, 96)
        self.tool_pool, self.request_pool, self.match_pool = (nn.Linear(width, 1) for _ in range(3))
        self.no_tool = nn.Sequential(nn.Linear(2 * width, 128), nn.ReLU(), nn.Linear(128, 1))
        for pool in (self.tool_pool, self.request_pool, self.match_pool):
            nn.init.zeros_(pool.weight)
        nn.init.constant_(self.no_tool[2].bias, 12.0)
        self.ids = cache(lambda text, context, limit: token_ids(tokenizer, text, context, limit=limit))

    def states(self, inputs):
        """On a CPU in groups of like length, since padding would triple the work."""
        if self.scales.is_cuda:
            return self._padded(inputs)
        order = sorted(range(len(inputs)), key=lambda place: len(inputs[place][0]))
        rows = [None] * len(inputs)
        for start in range(0, len(order), 16):
            places = order[start : start + 16]
            for place, row in zip(places, self._padded([inputs[place] for place in places])[0], strict=True):
                rows[place] = row[: len(inputs[place][0])]
        padded = nn.utils.rnn.pad_sequence(rows, batch_first=True)
        return padded, torch.arange(padded.shape[1]) < torch.tensor([len(row) for row in rows])[:, None]

    def _padded(self, inputs):
        device, longest = self.scales.device, max(len(ids) for ids, _ in inputs)
        ids = torch.tensor([row + [0] * (longest - len(row)) for row, _ in inputs], device=device)
        lengths = torch.tensor([(len(row), own) for row, own in inputs], device=device)
        places = torch.arange(longest, device=device)
        mask, in_context = places < lengths[:, :1], places >= lengths[:, 1:]
        rows = self.base.embeddings(ids)
        for number, layer in enumerate(self.base.encoder.layer):
            rows = rows + in_context[..., None] * self.context if number == self.frozen else rows
            rows = layer(rows, attention_mask=mask[:, None, None])
        return rows, mask

    def tools(self, texts):
        rows, mask = self.states([self.ids(text, "", TOOL_TOKENS) for text in texts])
        return _unit((_weights(self.tool_pool, rows, mask) * rows).sum(1)), _unit(self.match(rows)), mask

    def forward(self, requests, tools):
        """Each request's logit for each tool, and then for none."""
        rows, mask = self.states([self.ids(text, context, REQUEST_TOKENS) for text, context in requests])
        vectors, tokens, tool_mask = tools
        pooled = (_weights(self.request_pool, rows, mask) * rows).sum(1)
        matches = torch.einsum("qid,tjd->qitj", _unit(self.match(rows)), tokens).masked_fill(~tool_mask, -1).amax(3)
        logits = self.scales[0] * _unit(pooled) @ vectors.T + self.scales[1] * (
            _weights(self.match_pool, rows, mask) * matches
        ).sum(1)
        return torch.cat([logits, self.no_tool(torch.cat([rows[:, 0], pooled], 1))], 1)

    def learned(self):
        return {name: weight.detach().half().cpu() for name, weight in self._trained().items()}

    @torch.no_grad()
    def restore(self, tensors):
        for name, weight in self._trained().items():
            weight.copy_(tensors[name])

    def _trained(self):
        return {
            name.removeprefix("base.").replace(".default", ""): weight
            for name, weight in self.named_parameters()
            if weight.requires_grad
        }


def _unit(rows):
    return functional.normalize(rows, dim=-1)


def _weights(pool, rows, mask):
    return pool(rows).masked_fill(~mask[..., None], -torch.inf).softmax(1)


class Sampler:
    """Batches from one source, in which each request meets a catalogue of its own, of any size."""

    def __init__(self, source, network, draw):
        self.draw, self.examples, self.texts = draw, source["examples"], source["tools"]
        self.by_tool = defaultdict(list)
        for example in self.examples:
            self.by_tool[example[2][0] if example[2] else None].append(example)
        self.no_call = self.by_tool.pop(None, [])
        self.keys = list(dict.fromkeys(key for _, _, right, near in self.examples for key in (*right, *near)))
        self.place = {key: at for at, key in enumerate(self.keys)}
        with torch.no_grad():
            firsts = [self.texts[key][3] for key in self.keys]
            vectors = torch.cat([network.tools(firsts[at : at + 512])[0] for at in range(0, len(firsts), 512)])
        self.cosines = vectors @ vectors.T
        self.nearest = self.cosines.topk(12).indices.tolist()

    def batch(self):
        draw, keys = self.draw, []
        for seed in draw.choices(list(self.by_tool), k=NEIGHBOURHOODS):
            near = draw.sample(self.nearest[self.place[seed]][1:], NEIGHBOURS - 1)
            keys += [seed, *(self.keys[at] for at in near)]
        groups = [self.by_tool[key] for key in dict.fromkeys(keys) if key in self.by_tool]
        batch = [example for group in groups for example in draw.sample(group, min(REQUESTS_A_TOOL, len(group)))]
        return keys, batch + draw.sample(self.no_call, round(len(batch) * len(self.no_call) / len(self.examples)))

    def loss(self, network):
        draw, device = self.draw, self.cosines.device
        keys, batch = self.batch()
        keys += [key for _, _, right, near in batch for key in (*right, *near)]
        tools = sorted({self.place[key] for key in keys})
        column = {self.keys[at]: number for number, at in enumerate(tools)}
        right, near = torch.zeros(2, len(batch), len(tools))
        for row, (_, _, wanted, others) in enumerate(batch):
            right[row, [column[key] for key in wanted]] = 1
            near[row, [column[key] for key in others]] = 1
        right, near = right.to(device), near.to(device) > 0
        logits = network(
            [example[:2] for example in batch], network.tools([draw.choice(self.texts[self.keys[at]]) for at in tools])
        )
        similar = (right @ (self.cosines[tools][:, tools] > SAME_TOOL).float() > 0) & ~near
        wrong = ~similar & (right == 0)
        # Among all the batch's tools for the choice, and among a few or many for whether to call.
        choice = _cross_entropy(logits[:, :-1].masked_fill(~wrong & (right == 0), -1e4), right)
        share = torch.exp(torch.rand(len(batch), 1, device=device) * math.log(100)) / len(tools)
        right = right * (torch.rand(len(batch), 1, device=device) > ABSENT)
        offered = (right > 0) | (wrong & (near | (torch.rand_like(right) < share)))
        some = logits[:, :-1].masked_fill(~offered, -1e4).logsumexp(1) - logits[:, -1]
        wanted = (right.sum(1) > 0).float() * 0.99 + 0.005
        return (
            choice
            + (functional.binary_cross_entropy_with_logits(some, wanted, reduction="none") * offered.any(1)).mean()
        )


def _cross_entropy(logits, right):
    return -(logits.log_softmax(1) * right / right.sum(1, keepdim=True).clamp(min=1)).sum(1).mean()


def train(network, sources, steps, rate, report, seed):
    draw = random.Random(seed)
    round_frozen_layers(network.base, lambda _: True)
    samplers = [Sampler(source, network.eval(), draw) for source in sources]
    optimizer = torch.optim.AdamW([weight for weight in network.parameters() if weight.requires_grad], rate)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 20, 1 - step / steps))
    for step in range(1, steps + 1):
        (sampler,) = draw.choices(samplers, [source["share"] for source in sources])
        optimizer.zero_grad()
        sampler.loss(network).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        if step % 50 == 0:
            report(step)
