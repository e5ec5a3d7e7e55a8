"""CPU time and size of each report over one run, at two sizes, where linear growth is a ratio near 10.

python benchmarks/reports.py [TRIALS] [PAGE.html]
"""

import sys
import time
from functools import partial
from pathlib import Path

from callwright.core.messages import ToolCall
from callwright.core.model import Reply
from callwright.measure.comparison import compare
from callwright.measure.reports import render, render_comparison
from callwright.measure.trials import Run, RunInfo, Trial, Turn

FORMATS = ("text", "markdown", "json", "csv", "junit", "html")


def made_up(number: int) -> Trial:
    right, wrong = f"desk.tool_{number % 67}", number % 4 == 0
    called = f"desk.tool_{number % 61}x" if wrong else right
    sent = [{"role": "user", "content": f"Put the minutes of meeting {number} into the archive"}]
    return Trial(
        case=f"case-{number}",
        suite="desk",
        position=number,
        category=f"category-{number % 13}",
        outcome="fail" if wrong else "pass",
        cause="wrong_tool" if wrong else None,
        reason=f"called {called}",
        expected=[[right]],
        turns=[Turn(sent=sent, reply=Reply(calls=(ToolCall(called, {"path": f"minutes-{number}.pdf"}),)))],
    )


def measure(size: int, page: Path | None) -> dict[str, tuple[float, int]]:
    run = Run(Path("run"), RunInfo(config={"model": "made up"}, planned=size), [*map(made_up, range(size))])
    jobs = {format: partial(render, [run], format) for format in FORMATS}
    figures = {}
    for name, job in {**jobs, "compare": lambda: render_comparison(compare(run, run))}.items():
        start = time.process_time()
        text = job()
        figures[name] = time.process_time() - start, len(text.encode())
        if page and name == "html":
            page.write_text(text, encoding="utf-8")
    return figures


def main() -> None:
    size = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    measure(10, None)  # Imports are not the reports' cost.
    small, large = measure(size // 10, None), measure(size, Path(sys.argv[2]) if len(sys.argv) > 2 else None)
    print(f"{'':10}{size // 10:>10,}{size:>10,}{'ratio':>8}{'MB':>8}")
    for name, (seconds, length) in large.items():
        print(f"{name:10}{small[name][0]:>9.2f}s{seconds:>9.2f}s{seconds / small[name][0]:>8.1f}{length / 1e6:>8.1f}")


if __name__ == "__main__":
    main()
