"""`callwright train` against TRL's SFTTrainer with PEFT: the same cases and catalogue, for the same time.

    python -m pip install trl
    python -m benchmarks.trl_speed [--budget 240]

TRL gets our exported examples and the same shape of adapter. It keeps its activations, which is fastest on a CPU.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path

from datasets import Dataset
from datasets.table import InMemoryTable
from peft import LoraConfig
from transformers import AutoModelForCausalLM, AutoTokenizer, TrainerCallback
from trl import SFTConfig, SFTTrainer

import callwright
from callwright.core.model import DEFAULT_MODEL
from callwright.improve.training.record import load_training

NAME = DEFAULT_MODEL.removeprefix("hf:")
CASES, TOOLS = "examples/git.csv", "mcp:mcp-server-git"


class Deadline(TrainerCallback):
    def __init__(self, budget):
        self.budget, self.seconds = budget, 0.0

    def on_train_begin(self, *_, **__):
        self.started = time.monotonic()

    def on_step_end(self, _, state, control, **__):
        self.seconds = time.monotonic() - self.started
        control.should_training_stop = self.seconds > self.budget


def train_with_trl(ours, folder, budget):
    tokenizer, rows = AutoTokenizer.from_pretrained(NAME), []
    for chat in map(json.loads, (ours / "train.jsonl").read_text(encoding="utf-8").splitlines()):
        prompt, whole = (
            tokenizer.apply_chat_template(part, tools=chat["tools"], tokenize=False, add_generation_prompt=asks)
            for part, asks in ((chat["messages"][:-1], True), (chat["messages"], False))
        )
        rows.append({"prompt": prompt, "completion": whole.removeprefix(prompt).rstrip()})
    shape, deadline = json.loads((ours / "adapter_config.json").read_bytes()), Deadline(budget)
    trainer = SFTTrainer(
        AutoModelForCausalLM.from_pretrained(NAME, dtype="float32"),
        SFTConfig(
            folder,
            per_device_train_batch_size=1,
            learning_rate=2e-4,
            max_length=None,
            gradient_checkpointing=False,
            bf16=False,
            use_cpu=True,
            save_strategy="no",
            report_to="none",
        ),
        # Without a fingerprint, datasets pickles the table, which recent versions of pyarrow refuse.
        train_dataset=Dataset(InMemoryTable.from_pylist(rows), fingerprint="examples"),
        peft_config=LoraConfig(
            task_type="CAUSAL_LM", **{key: shape[key] for key in ("r", "lora_alpha", "target_modules")}
        ),
        callbacks=[deadline],
    )
    steps = trainer.train().global_step
    trainer.model.save_pretrained(folder)
    return steps / deadline.seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--budget", type=float, default=240)
    parser.add_argument("--out", type=Path, default=Path("runs/trl"))
    arguments = parser.parse_args()
    ours, theirs = arguments.out / "ours", arguments.out / "theirs"
    command = ["train", CASES, "--tools", TOOLS, "--budget", arguments.budget, "--out", ours]
    subprocess.run([sys.executable, "-m", "callwright", *map(str, command), "--export", "jsonl"], check=True)
    record, their_rate = load_training(ours), train_with_trl(ours, str(theirs), arguments.budget)
    ids, our_rate = [case for _, case in record.held_out], record.fit.examples / record.fit.seconds
    run = callwright.run(CASES, tools=TOOLS, ids=ids, model=f"hf:{theirs}", out=arguments.out / "theirs-held-out")
    print(f"examples a second: ours {our_rate:.3f}, TRL {their_rate:.3f}, ratio {our_rate / their_rate:.1f}")
    print(f"TRL's model passes {run.passed} of {run.judged} held-out cases")


if __name__ == "__main__":
    main()
