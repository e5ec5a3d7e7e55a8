"""The engine against plain `generate()`, llama.cpp's server and the arithmetic limit, on the `selection` suite.

    python benchmarks/engine.py [--gguf FILE --llama-python PYTHON] [--llama-settings NAME...] [--sample N]

Callwright's time is that of a whole, cold `callwright run` process, and llama.cpp's only that of its requests.
llama.cpp is the `xllamacpp` wheel, which `--llama-python` must have. Each of its settings is tried on a few
cases, and the fastest runs them all. Run this on a quiet machine.
"""

import argparse
import json
import os
import socket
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
from callwright.models.engine.jobs import common_length

NAME = DEFAULT_MODEL.removeprefix("hf:")
TRIAL_CASES = 7
SERVER = """
import sys, time, xllamacpp as x
p = x.CommonParams()
p.model.path, p.port, p.hostnames = sys.argv[1], int(sys.argv[2]), ["127.0.0.1"]
p.cpuparams.n_threads = p.cpuparams_batch.n_threads = int(sys.argv[3])
p.flash_attn_type = x.llama_flash_attn_type(int("flash" in sys.argv[4]))
p.n_parallel, p.n_ctx, p.use_jinja, p.cache_ram_mib = 1, 9216, True, 0
if "ngram" in sys.argv[4]:
    p.speculative.types = [x.common_speculative_type.COMMON_SPECULATIVE_TYPE_NGRAM_SIMPLE]
    p.speculative.ngram_simple.size_n, p.speculative.ngram_simple.size_m = 3, 4
server = x.Server(p)
time.sleep(1e6)
"""


def timed_run(folder, *flags):
    """Wall seconds and peak gigabytes of one `callwright run`."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "callwright", "run", "selection", "--alone", "0", "--out", folder, *flags]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"callwright run ended with status {process.returncode}")
    return time.perf_counter() - started, usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)


@contextmanager
def llama_server(python, gguf, settings):
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        port = listener.getsockname()[1]
    command = [python, "-c", SERVER, gguf, str(port), str(torch.get_num_threads()), settings]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            while not answers(f"http://127.0.0.1:{port}/health"):
                if server.poll() is not None:
                    sys.exit("llama.cpp's server did not start")
                time.sleep(0.1)
            yield f"llamacpp:granite@http://127.0.0.1:{port}"
        finally:
            server.kill()


def request_seconds(folder, spec, *flags):
    timed_run(folder, "--model", spec, "--concurrency", "1", "--timeout", "1800", *flags)
    return [trial.seconds for trial in callwright.load_run(folder).trials]


def time_llama(folder, arguments, cases, report):
    """The servers stay up, idle, so that the fastest need not read the catalogue a second time."""
    with ExitStack() as servers:
        tried = []
        for settings in arguments.llama_settings:
            spec = servers.enter_context(llama_server(arguments.llama_python, arguments.gguf, settings))
            cold, *warm = request_seconds(folder / settings, spec, "--limit", str(TRIAL_CASES))
            tried.append((cold + sum(warm) / len(warm) * (cases - 1), settings, spec, cold))
            report("llama_estimate", tried[-1][0], settings=settings)
        _, settings, spec, cold = min(tried)
        report("llama_seconds", cold + sum(request_seconds(folder / "llama", spec)[1:]), settings=settings)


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


def generate_seconds(model, tokenizer, run, prompts, sample):
    """Seconds a case, and how many of the sample's replies are the engine's to the letter."""
    chosen = range(len(prompts) // (2 * sample), len(prompts), len(prompts) // sample)[:sample]
    started, same = time.perf_counter(), 0
    for index in chosen:
        output = model.generate(torch.tensor([prompts[index]]), do_sample=False, max_new_tokens=512)[0]
        text = tokenizer.decode(output[len(prompts[index]) :]).removesuffix(tokenizer.eos_token)
        same += text == run.trials[index].turns[0].reply.raw["content"]
    return (time.perf_counter() - started) / len(chosen), same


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


def matmul_rate():
    left, right = torch.randn(2048, 2048), torch.randn(2048, 2048)
    times = []
    for _ in range(20):
        started = time.perf_counter()
        left @ right
        times.append(time.perf_counter() - started)
    return 2 * 2048**3 / min(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gguf")
    parser.add_argument("--llama-python", default=sys.executable)
    parser.add_argument("--llama-settings", nargs="+", default=["plain", "flash", "ngram"], help="or flash+ngram")
    parser.add_argument("--sample", type=int, default=2, help="cases for generate()")
    parser.add_argument("--keep", type=Path, help="a new folder for the runs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        seconds, gigabytes = timed_run(folder / "engine")
        print(json.dumps({"engine_seconds": round(seconds), "peak_gb": round(gigabytes, 2)}), flush=True)

        def report(name, theirs, **more):
            print(json.dumps({name: round(theirs), "ratio": round(theirs / seconds, 2), **more}), flush=True)

        run = callwright.load_run(folder / "engine")
        tokenizer = AutoTokenizer.from_pretrained(NAME)
        model = AutoModelForCausalLM.from_pretrained(NAME, dtype=torch.float32)
        prompts = prompts_of(run, tokenizer)
        operations, rate = needed_operations(model, run, prompts), matmul_rate()
        report("limit_seconds", operations / rate, tflop=round(operations / 1e12, 1), gflops=round(rate / 1e9))
        each, same = generate_seconds(model, tokenizer, run, prompts, arguments.sample)
        report("generate_seconds", each * len(prompts), sample=arguments.sample, identical=same)
        if arguments.gguf:
            time_llama(folder, arguments, len(prompts), report)


if __name__ == "__main__":
    main()
