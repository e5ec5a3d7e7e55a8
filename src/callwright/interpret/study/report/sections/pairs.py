from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from callwright.interpret.study.record import Record
from callwright.interpret.study.report.figures import BLUE, ORANGE, as_percent
from callwright.interpret.study.report.words import rate
from callwright.measure.reports.blocks import Block, Facts, Line, Table
from callwright.measure.reports.words import percent

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TITLE = "Does one verb flip the decision?"


def finding(record: Record) -> str:
    pairs = record["pairs"]
    kept = f"{pairs['fitting']} pairs that differ in one verb are for fitting, and {pairs['held_out']} are held out."
    return " ".join(filter(None, [pairs["finding"], kept if pairs["enough"] else None]))


def draw(record: Record, figure: "Figure") -> None:
    axes, verbs = figure.subplots(), record["pairs"]["verbs"]
    for kind, colour in (("execution", BLUE), ("analysis", ORANGE)):
        own = {place: verb["call_rate"] for place, verb in enumerate(verbs) if verb["kind"] == kind}
        rates = [found["value"] for found in own.values()]
        spans = [[abs(found["value"] - found[end]) for found in own.values()] for end in ("low", "high")]
        axes.bar(list(own), rates, yerr=spans, color=colour, ecolor="#576071", label=f"{kind.title()} verbs")
    axes.set_xticks(range(len(verbs)), [verb["verb"] + "*" * verb["used"] for verb in verbs], rotation=30, ha="right")
    axes.set_title("Replies that open a call, before filtering (* preferred for pairs)")
    as_percent(axes)
    figure.legend(loc="outside right upper")


def details(record: Record) -> Iterator[Block]:
    pairs = record["pairs"]
    yield Facts(
        [
            ("Call opener", f"{pairs['opener']!r}, {len(pairs['opener_tokens'])} in tokens"),
            ("Tools offered by", "the model's template" if pairs["native_tools"] else "a system prompt"),
            ("Commonest first tokens", ", ".join(f"{token!r} {count}" for token, count in pairs["openings"])),
            ("Pairs by language", ", ".join(f"{name} {count}" for name, count in pairs["languages"].items()) or "none"),
            ("Prompts tried", f"{pairs['prompts_tried']:,}, from {pairs['tasks']:,} tasks"),
        ]
    )
    if pairs["tasks_too_long"]:
        yield Line(f"{pairs['tasks_too_long']} tasks do not fit into the model's context and were left out.", "warning")
    uses = Counter(verb for side in pairs["kept"].values() for _, *verbs in side for verb in verbs)
    for verb, count in uses.most_common(2):
        if count > (total := uses.total() // 2) / 2:
            yield Line(f"{count} of the {total} pairs use '{verb}', so the vector may be about that word.", "warning")
    yield Table(
        ["Verb", "Kind", f"Call rate on {pairs['screening_tasks']} fitting tasks", "Mean call probability", "Pairs"],
        [
            [v["verb"], v["kind"], rate(v["call_rate"]), percent(v["call_probability"]), str(uses[v["verb"]])]
            for v in pairs["verbs"]
        ],
        labels=2,
    )
