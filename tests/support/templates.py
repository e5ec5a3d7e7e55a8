"""Real chat templates, each on a byte-level tokenizer that has its markers as special tokens."""

import re
from functools import cache
from pathlib import Path

import transformers
from tokenizers import Tokenizer

from callwright.models.engine.template import Template
from support.tiny import tiny_tokenizer

FOLDER = Path(__file__).parents[2] / ".cache" / "templates"
# TRL's training variants differ from their originals only in what they mark for the loss.
PATHS = {path.stem: path for path in sorted(FOLDER.glob("*/*.jinja")) if not path.stem.endswith("_training")}
_MARKER = re.compile(
    r"<[|｜][^<>\s'\"]{1,40}>|<\w{1,20}\|>|\[/?[A-Z_]{4,20}\]|</?(?:tool_call|TOOLCALL|think)>|<SPECIAL_\d+>"
)
_ENDS = {
    *("<|im_end|>", "<|eot_id|>", "<|eom_id|>", "<|end_of_text|>", "<|endoftext|>", "<|call|>", "<|return|>"),
    *("<turn|>", "<|tool_response>", "<|END_OF_TURN_TOKEN|>", "<｜end▁of▁sentence｜>", "<SPECIAL_12>"),
    *(
        "<|assistant_end|>",
        "<|eot|>",
        "<|role_end|>",
        "<|end_of_msg|>",
        "<|ifm|im_end|>",
        "<seed:eos>",
        "[e~[",
        "<｜hy_eos:opensource｜>",
    ),
}


@cache
def _bytes():
    return tiny_tokenizer().backend_tokenizer.to_str().replace("<|end|>", "</s>").replace("tool_call>", "unused>")


def tokenizer_for(name):
    source = PATHS[name].read_text(encoding="utf-8")
    ends = _ENDS if "hy_eos" in source else {end for end in _ENDS if end in source}  # Hy3 builds its tokens' names.
    backend = Tokenizer.from_str(_bytes())
    backend.add_special_tokens(sorted({"<s>", *_MARKER.findall(source), *ends}))
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=backend, bos_token="<s>", eos_token="</s>", chat_template=source
    )
    return tokenizer, frozenset(
        number for token, number in tokenizer.get_added_vocab().items() if token in {"</s>", *_ENDS}
    )


def template_for(name):
    return Template(*tokenizer_for(name))
