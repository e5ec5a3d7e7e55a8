"""A trained folder's held-out cases in process, and from its export in real llama-server and Ollama.

.ci/servers
callwright train examples/git.csv --tools mcp:mcp-server-git --budget 240 --export gguf --out trained
PYTHONPATH=tests python benchmarks/export.py trained examples/git.csv mcp:mcp-server-git
"""

import argparse
import tempfile
from pathlib import Path

from support.real_servers import exported_modelfile, llama_server, ollama

import callwright
from callwright.improve.training.record import load_training
from callwright.measure.store import load_run

CONTEXT = 8192


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("trained", "cases", "tools"):
        parser.add_argument(name)
    arguments = parser.parse_args()
    trained = Path(arguments.trained).resolve()
    own, ids = load_run(trained / "tuned"), [case for _, case in load_training(trained).held_out]

    def score(spec, out):
        strategy = trained / "strategy.yaml"
        run = callwright.run(arguments.cases, tools=arguments.tools, ids=ids, model=spec, strategy=strategy, out=out)
        same = {trial.key: trial.calls for trial in own.trials}
        print(
            f"{out.name}: {run.passed} of {len(run.trials)} against {own.passed} in process, {len(run.errors)} errors, "
            f"the same calls in {sum(same[trial.key] == trial.calls for trial in run.trials)}",
            flush=True,
        )

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with llama_server(folder, CONTEXT, model=trained / "model.gguf") as url:
            score(f"llamacpp:mine@{url}", folder / "llama-server")
        with ollama(folder, CONTEXT, {"mine": exported_modelfile(trained)}) as url:
            score(f"ollama:mine@{url}", folder / "ollama")


if __name__ == "__main__":
    main()
