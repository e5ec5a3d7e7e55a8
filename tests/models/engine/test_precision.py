import pytest
import torch
import transformers
from support.tiny import SIZES, tiny_tokenizer

from callwright.core.errors import InputError
from callwright.models.engine import precision
from callwright.models.engine.loading import load
from callwright.models.engine.matmul_attention import PackedBlock
from callwright.models.engine.network import pack

pytestmark = pytest.mark.skipif(not precision.has_fbgemm(), reason="needs an x86 processor with AVX2")
TOKENS = torch.arange(40)[None]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    torch.manual_seed(0)
    sizes = SIZES | {"hidden_size": 256, "intermediate_size": 128, "initializer_range": 0.02}
    config = transformers.AutoConfig.for_model("qwen2", **sizes, tie_word_embeddings=True)
    folder = tmp_path_factory.mktemp("wide")
    transformers.AutoModelForCausalLM.from_config(config).bfloat16().save_pretrained(folder)
    tiny_tokenizer().save_pretrained(folder)
    return str(folder)


@pytest.mark.parametrize(("dtype", "error"), [("float16", 1e-4), ("bfloat16", 0.02), ("int8", 0.05)])
@torch.no_grad()
def test_fewer_bits_give_nearly_the_same_logits_and_the_same_fingerprint(folder, dtype, error):
    exact, narrow = load(folder, "cpu"), load(folder, "cpu", dtype, exact=False)
    expected = exact.model(TOKENS).logits
    assert (narrow.model(TOKENS).logits - expected).norm() < error * expected.norm()
    assert (exact.dtype, narrow.dtype, narrow.fingerprint) == ("float32", dtype, exact.fingerprint)
    assert pack(narrow.model, narrow.cache_dtype)


@pytest.mark.parametrize(
    ("features", "chosen"), [({"avx2", "avx512_bf16"}, "bfloat16"), ({"avx2"}, "float16"), (set(), "float32")]
)
def test_auto_takes_what_the_processor_has(monkeypatch, features, chosen):
    monkeypatch.setattr(precision, "_supports", features.__contains__)
    assert precision.resolve_dtype("auto", torch.device("cpu"), exact=False) == chosen
    assert precision.resolve_dtype("auto", torch.device("cpu"), exact=True) == "float32"


def test_the_study_refuses_int8(folder):
    with pytest.raises(InputError, match="--dtype int8"):
        load(folder, dtype="int8")


def test_attention_by_matmul_is_a_softmax_or_declines():
    torch.manual_seed(0)
    query, key, value = torch.randn(2, 50, 16), torch.randn(2, 700, 16) + 30, torch.randn(2, 700, 16)
    block, scores = PackedBlock(key, value, 0.5), query @ key.mT * 0.5
    output, total = block.attend(query)
    torch.testing.assert_close(output, scores.softmax(-1) @ value, atol=1e-3, rtol=0)
    torch.testing.assert_close(total, scores.logsumexp(-1), atol=1e-3, rtol=0)
    assert block.attend(query * 20) is None
