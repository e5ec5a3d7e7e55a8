"""The engine against an earlier commit, llama.cpp's server and the arithmetic limit, on the `selection` suite.

    python benchmarks/engine.py [--before CHECKOUT] [--gguf FILE] [--llama-settings NAME...] [--llama-cases N]

Callwright's time is that of a whole, cold `callwright run` process, and llama.cpp's only that of its requests.
llama.cpp is the `xllamacpp` wheel. Each of its settings is tried on a few cases, and the fastest runs `--llama-cases`,
from which its time for all is scaled. Run this on a quiet machine.
"""

import argparse
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import ExitStack, contextmanager
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

import callwright
from callwright.core.model import DEFAULT_MODEL
from callwright.measure.store import load_run_cases
from callwright.models.engine import precision
from callwright.models.engine.jobs import common_length
from callwright.models.engine.linear import prepack
from callwright.models.engine.quantized import _HalfLinear

NAME = DEFAULT_MODEL.removeprefix("hf:")
FEW = ("--sample", "6", "--sample-seed", "1")
SERVER = """
import sys, time, xllamacpp as x
p = x.CommonParams()
p.model.path, p.port, p.hostnames = sys.argv[1], int(sys.argv[2]), ["127.0.0.1"]
p.cpuparams.n_threads = p.cpuparams_batch.n_threads = int(sys.argv[3])
p.flash_attn_type = x.llama_flash_attn_type(int("flash" in sys.argv[4]))
p.n_parallel = 2 if "slots" in sys.argv[4] else 1
p.n_ctx, p.use_jinja, p.cache_ram_mib = 9216 * p.n_parallel, True, 0
if "ngram" in sys.argv[4]:
    p.speculative.types = [x.common_speculative_type.COMMON_SPECULATIVE_TYPE_NGRAM_SIMPLE]
    p.speculative.ngram_simple.size_n, p.speculative.ngram_simple.size_m = 3, 4
server = x.Server(p)
time.sleep(1e6)
"""


def timed_run(folder, *flags, **environment):
    """Wall seconds and peak gigabytes of one `callwright run`."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "callwright", "run", "selection", "--alone", "0", "--out", folder, *flags]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | environment)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"callwright run ended with status {process.returncode}")
    return time.perf_counter() - started, usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)


@contextmanager
def llama_server(gguf, settings):
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        port = listener.getsockname()[1]
    command = [sys.executable, "-c", SERVER, gguf, str(port), str(torch.get_num_threads()), settings]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            while not answers(f"http://127.0.0.1:{port}/health"):
                if server.poll() is not None:
                    sys.exit("llama.cpp's server did not start")
                time.sleep(0.1)
            yield f"llamacpp:granite@http://127.0.0.1:{port}"
        finally:
            server.kill()


def request_seconds(folder, *flags, **environment):
    """Each request's seconds, and all of them together."""
    timed_run(folder, "--timeout", "1800", *flags, **environment)
    run = callwright.load_run(folder)
    return [trial.seconds for trial in run.trials], run.info.seconds


def time_llama(folder, arguments, cases):
    """Seconds for all cases, and for a lone warm one. The servers stay up, so that each reads the catalogue once."""
    with ExitStack() as servers:
        tried, lone = [], []
        for settings in arguments.llama_settings:
            slots = 2 if "slots" in settings else 1
            flags = ["--model", servers.enter_context(llama_server(arguments.gguf, settings))]
            flags += ["--concurrency", str(slots)]
            _, cold = request_seconds(folder / f"{settings}-cold", *flags, "--limit", str(slots))
            each, warm = request_seconds(folder / settings, *flags, *FEW)
            tried.append((cold + warm / len(each) * (cases - slots), settings, flags, cold, slots))
            lone.append(statistics.median(each))
            show(llama_estimate=tried[-1][0], settings=settings, lone=lone[-1])
        _, settings, flags, cold, slots = min(tried)
        each, warm = request_seconds(folder / "llama", *flags, "--sample", str(arguments.llama_cases))
        return cold + warm / len(each) * (cases - slots), min(lone), settings


def show(**figures):
    print(json.dumps({name: round(v, 2) if isinstance(v, float) else v for name, v in figures.items()}), flush=True)


def answers(url):
    try:
        return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url).status == 200
    except OSError:
        return False


def prompts_of(run, tokenizer):
    tools = load_run_cases(run.folder)[0].tools.to_openai()
    return [
        tokenizer.apply_chat_template(trial.turns[0].sent, tools=tools, add_generation_prompt=True)["input_ids"]
        for trial in run.trials
    ]


def needed_operations(model, run, prompts):
    """With the common prefix computed once, and logits only where a token is chosen."""
    config = model.config
    head = config.vocab_size * config.hidden_size
    body = sum(weight.numel() for weight in model.model.layers.parameters())
    shared = min(common_length(prompts[0], prompt) for prompt in prompts)
    replies = [trial.usage.completion_tokens for trial in run.trials]
    spans = [range(shared), *(range(shared, len(p) + n - 1) for p, n in zip(prompts, replies, strict=True))]
    attention = 4 * config.hidden_size * config.num_hidden_layers * sum(sum(span) + len(span) for span in spans)
    return 2 * body * sum(map(len, spans)) + 2 * head * sum(replies) + attention


@torch.no_grad()
def best_rate():
    """Of the fastest floating-point product that this processor has."""
    kind = torch.bfloat16 if precision.has_bfloat16() else torch.float32
    layer, rows = torch.nn.Sequential(torch.nn.Linear(1024, 4096, dtype=kind)), torch.randn(1024, 1024, dtype=kind)
    kernels = [_HalfLinear(layer[0])] if kind == torch.float32 and precision.has_fbgemm() else []
    prepack(layer)
    times = []
    for kernel in [layer, *kernels] * 20:
        started = time.perf_counter()
        kernel(rows)
        times.append(time.perf_counter() - started)
    return 2 * 1024 * 1024 * 4096 / min(times)


def first_tools(run):
    return [trial.calls[0].name if trial.calls else None for trial in run.trials]


def measure(folder, arguments):
    cache = {"CALLWRIGHT_CACHE_DIR": str(folder / "cache")}
    seconds, gigabytes = timed_run(folder / "engine", CALLWRIGHT_CACHE_DIR=str(folder / "empty"))
    run = callwright.load_run(folder / "engine")
    show(engine_seconds=seconds, peak_gb=gigabytes, dtype=run.info.execution["dtype"], passed=run.passed)
    cold, again = (timed_run(folder / name, "--limit", "1", **cache)[0] for name in ("cold", "again"))
    show(first_reply_cold=cold, second_process=again, ratio=cold / again)
    lone = statistics.median(request_seconds(folder / "lone", *FEW, "--concurrency", "1", **cache)[0])
    show(lone_seconds=lone)
    model, prompts = AutoModelForCausalLM.from_pretrained(NAME), prompts_of(run, AutoTokenizer.from_pretrained(NAME))
    operations, rate = needed_operations(model, run, prompts), best_rate()
    show(limit_seconds=operations / rate, tflop=operations / 1e12, gflops=rate / 1e9)
    if arguments.before:
        theirs, gigabytes = timed_run(folder / "before", "--dtype", "float32", PYTHONPATH=str(arguments.before / "src"))
        before = callwright.load_run(folder / "before")
        same = sum(ours == other for ours, other in zip(first_tools(run), first_tools(before), strict=True))
        show(before_seconds=theirs, ratio=theirs / seconds, peak_gb=gigabytes, same_tool=same, passed=before.passed)
    if arguments.gguf:
        theirs, their_lone, settings = time_llama(folder, arguments, len(prompts))
        show(llama_seconds=theirs, ratio=theirs / seconds, settings=settings, lone_ratio=their_lone / lone)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--before", type=Path, help="a checkout of an earlier commit, which runs in float32")
    parser.add_argument("--gguf")
    parser.add_argument("--llama-settings", nargs="+", default=["plain", "flash", "ngram", "slots"], help="or a+b")
    parser.add_argument("--llama-cases", type=int, default=100)
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), parser.parse_args())


if __name__ == "__main__":
    main()
