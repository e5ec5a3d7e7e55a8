"""From text to vectors: our tuned encoders in NumPy, or a user's own in ONNX."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from callwright.core.errors import CallwrightError
from callwright.core.hub import restrict_hub
from callwright.models.selector import BASE_ENCODER, EXPERTS
from callwright.models.selector.text import REQUEST_TOKENS, TOOL_TOKENS, token_ids

Array = NDArray[np.float32]

WEIGHTS = Path(__file__).parent
_HEADS = 12
_TOKENS_AT_ONCE = 384
"""So that a layer's activations stay in the processor's cache."""
_PLAIN_SCALE, _PLAIN_NO_TOOL = 20.0, 0.2
"""For an untuned encoder: from a cosine to a logit, and the cosine below which no tool fits."""


@dataclass(frozen=True, slots=True)
class Encoding:
    """A tool's logit is the dot product of the vectors, plus each request token's best match among the tool's."""

    vector: Array
    tokens: Array
    """[token, width]"""
    no_tool: float = 0.0
    """A request's logit for calling nothing."""
    ids: tuple[int, ...] = ()
    """A request's own tokens."""


class Encoder(Protocol):
    identity: str

    def tools(self, texts: Sequence[str]) -> list[Encoding]: ...

    def requests(self, texts: Sequence[tuple[str, str]]) -> list[Encoding]: ...


class TunedEncoder:
    """BERT's forward pass, with our LoRA adapter merged in. The hub's ONNX export could not take the adapter."""

    def __init__(self, expert: str) -> None:
        base, self._frozen = EXPERTS[expert]
        self._tokenizer = _tokenizer(base)
        self._base = safe_open(_find(base, "model.safetensors"), "numpy")
        self._embeddings = self._base.get_slice("embeddings.word_embeddings.weight")
        names = (name for name in self._base.keys() if "word_embeddings" not in name)  # noqa: SIM118 - No mapping.
        tuned = {name: array.astype(np.float32) for name, array in load_file(WEIGHTS / f"{expert}.safetensors").items()}
        self._weights = weights = {name: self._base.get_tensor(name) for name in names} | tuned
        for name in (name.removesuffix(".lora_A.weight") for name in tuned if name.endswith(".lora_A.weight")):
            change = weights.pop(f"{name}.lora_B.weight") @ weights.pop(f"{name}.lora_A.weight")
            weights[f"{name}.weight"] = weights[f"{name}.weight"] + change
        self._layers = sum(name.endswith("intermediate.dense.bias") for name in weights)
        self.identity = f"{base} {float(weights['match.weight'].sum())}"

    def gate_features(self, text: str) -> Array:
        """The mean embedding of the text's tokens."""
        return unit(self._embed(self.tokens(text)).mean(0))

    def tokens(self, text: str) -> list[int]:
        ids, _ = token_ids(self._tokenizer, text)
        return ids[1:-1] or ids

    def _embed(self, ids: Sequence[int]) -> Array:
        return np.concatenate([self._embeddings[token : token + 1] for token in ids])

    def tools(self, texts: Sequence[str]) -> list[Encoding]:
        states = self._states([token_ids(self._tokenizer, text, limit=TOOL_TOKENS) for text in texts])
        return [
            Encoding(unit(self._attention(rows, "tool_pool") @ rows), unit(self._linear(rows, "match")))
            for rows in states
        ]

    def requests(self, texts: Sequence[tuple[str, str]]) -> list[Encoding]:
        inputs, encodings = [token_ids(self._tokenizer, *pair) for pair in texts], []
        vector_scale, match_scale = self._weights["scales"]
        for rows, (ids, own) in zip(self._states(inputs), inputs, strict=True):
            pooled = self._attention(rows, "request_pool") @ rows
            tokens = unit(self._linear(rows, "match")) * self._attention(rows, "match_pool")[:, None]
            summary = np.concatenate([rows[0], pooled])
            no_tool = self._linear(np.maximum(self._linear(summary, "no_tool.0"), 0), "no_tool.2")[0]
            encodings.append(
                Encoding(unit(pooled) * vector_scale, tokens * match_scale, float(no_tool), tuple(ids[1 : own - 1]))
            )
        return encodings

    def _states(self, inputs: Sequence[tuple[list[int], int]]) -> list[Array]:
        """Texts of one length go together, so nothing is padded."""
        found: dict[int, Array] = {}
        for places in _same_length([ids for ids, _ in inputs]):
            found.update(zip(places, self._forward([inputs[place] for place in places]), strict=True))
        return [found[place] for place in range(len(inputs))]

    def _forward(self, inputs: Sequence[tuple[list[int], int]]) -> Array:
        weights, count, length = self._weights, len(inputs), len(inputs[0][0])
        in_context = np.array([np.arange(length) >= own for _, own in inputs]).ravel()
        rows = self._embed([token for ids, _ in inputs for token in ids])
        rows += weights["embeddings.token_type_embeddings.weight"][0]
        rows += np.tile(weights["embeddings.position_embeddings.weight"][:length], (count, 1))
        rows = self._norm(rows, "embeddings")
        for number in range(self._layers):
            layer = f"encoder.layer.{number}"
            if number == self._frozen:
                rows[in_context] += weights["context"]
            query, key, value = (
                self._linear(rows, f"{layer}.attention.self.{name}").reshape(count, length, _HEADS, -1).swapaxes(1, 2)
                for name in ("query", "key", "value")
            )
            mixed = softmax(query @ key.swapaxes(2, 3) * query.shape[-1] ** -0.5) @ value
            rows += self._linear(mixed.swapaxes(1, 2).reshape(rows.shape), f"{layer}.attention.output.dense")
            rows = self._norm(rows, f"{layer}.attention.output")
            rows += self._linear(_gelu(self._linear(rows, f"{layer}.intermediate.dense")), f"{layer}.output.dense")
            rows = self._norm(rows, f"{layer}.output")
        return rows.reshape(count, length, -1)

    def _attention(self, rows: Array, name: str) -> Array:
        return softmax(self._linear(rows, name)[:, 0])

    def _linear(self, rows: Array, name: str) -> Array:
        result: Array = rows @ self._weights[f"{name}.weight"].T
        result += self._weights[f"{name}.bias"]
        return result

    def _norm(self, rows: Array, name: str) -> Array:
        rows -= rows.mean(-1, keepdims=True)
        rows /= np.sqrt(np.einsum("ij,ij->i", rows, rows) / rows.shape[-1] + 1e-12)[:, None]
        rows *= self._weights[f"{name}.LayerNorm.weight"]
        rows += self._weights[f"{name}.LayerNorm.bias"]
        return rows


class OnnxEncoder:
    """Any sentence encoder, by its mean vector. It learned nothing of conversations, and is not calibrated."""

    def __init__(self, name: str) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Idle threads that spin would take the cores from the language model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._tokenizer, file = _tokenizer(name), Path(_find(name, "onnx/model.onnx"))
        self._session = onnxruntime.InferenceSession(file, options)
        self.identity = f"{file.resolve()} {file.stat().st_mtime}"

    def tools(self, texts: Sequence[str]) -> list[Encoding]:
        return [Encoding(self._vector(text), np.zeros((1, 1), np.float32)) for text in texts]

    def requests(self, texts: Sequence[tuple[str, str]]) -> list[Encoding]:
        vectors = (self._vector(f"{request} {context[:100]}") * _PLAIN_SCALE for request, context in texts)
        return [Encoding(vector, np.zeros((1, 1), np.float32), _PLAIN_SCALE * _PLAIN_NO_TOOL) for vector in vectors]

    def _vector(self, text: str) -> Array:
        ids = np.array([token_ids(self._tokenizer, text, limit=REQUEST_TOKENS)[0]], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        wanted = {entry.name: inputs[entry.name] for entry in self._session.get_inputs()}
        return unit(self._session.run(None, wanted)[0][0].mean(0))


def load_encoders(name: str) -> Sequence[Encoder]:
    try:
        return [TunedEncoder(expert) for expert in EXPERTS] if name == BASE_ENCODER else [OnnxEncoder(name)]
    except Exception as error:  # The hub client and each library raise their own kinds.
        detail = str(error).strip().partition("\n")[0]
        raise CallwrightError(
            f"Could not load the embedder '{name}': {detail} It is downloaded once; without a network, set "
            "'embedder' in a strategy file to a folder that holds tokenizer.json and onnx/model.onnx."
        ) from error


def softmax(logits: Array) -> Array:
    weights: Array = np.exp(logits - logits.max(-1, keepdims=True))
    weights /= weights.sum(-1, keepdims=True)
    return weights


def unit(vectors: Array) -> Array:
    scaled: Array = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled


def _gelu(rows: Array) -> Array:
    """By the usual tanh, since NumPy has no erf."""
    gate = rows * rows
    gate *= 0.0356774
    gate += 0.7978846
    gate *= rows
    np.tanh(gate, out=gate)
    gate += 1
    gate *= rows
    gate *= 0.5
    return gate


def _same_length(sequences: Sequence[list[int]]) -> Iterator[list[int]]:
    def length(place: int) -> int:
        return len(sequences[place])

    for size, group in groupby(sorted(range(len(sequences)), key=length), length):
        places, most = list(group), max(1, _TOKENS_AT_ONCE // size)
        yield from (places[start : start + most] for start in range(0, len(places), most))


def _tokenizer(name: str) -> Tokenizer:
    tokenizer: Tokenizer = Tokenizer.from_file(_find(name, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def _find(name: str, file: str) -> str:
    if (folder := Path(name).expanduser()).is_dir():
        return str(folder / file)
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    restrict_hub()
    cached = try_to_load_from_cache(name, file)
    return cached if isinstance(cached, str) else hf_hub_download(name, file)
