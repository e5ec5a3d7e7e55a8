"""What `callwright why` prints."""

import json
from collections.abc import Iterator

from callwright.interpret.why.findings import Along, Competitor, Descriptions, Explanation, ShownReply, Words
from callwright.measure.reports import words
from callwright.measure.reports.blocks import Block, Facts, Heading, Line, Table, without_empty_columns

_LONGEST = 300
_LONGEST_PART = 60
_WORTH_TELLING = 0.05


def why_blocks(found: Explanation, limit: int) -> Iterator[Block]:
    yield Heading(_verdict(found), 1)
    yield Facts(list(_facts(found)))
    yield from (Line(note, "warning") for note in found.notes)
    yield from _tools(found.tools, limit, calls=found.decision.calls)
    yield from _words(found.words)
    yield from _descriptions(found.descriptions)
    yield Heading("Along the tool-call vector")
    if found.direction:
        yield from _along(found.direction)
    else:
        yield Line("Run 'callwright study' and give its folder as --study, to see the gain that flips this.", "quiet")


def _verdict(found: Explanation) -> str:
    if not found.decision.calls:
        return "The model opens its reply with words, not with a call"
    return f"The model opens a call, and its likeliest tool is {found.tools[0].name}"


def _facts(found: Explanation) -> Iterator[tuple[str, str]]:
    yield "Request", words.clipped(found.prompt, _LONGEST)
    yield "Model", found.model + (f", with the strategy {found.strategy}" if found.strategy != "none" else "")
    yield "Prompt", f"{words.counted(found.prompt_tokens, 'token')}, with {words.counted(len(found.tools), 'tool')}"
    yield "Call probability", words.percent(found.decision.probability)
    yield "Margin", f"{_signed(found.decision.margin)} logits for a call, against the best other opening"
    if trial := found.trial:
        turn = f", turn {trial.turn} of {trial.turns}" if trial.turns > 1 else ""
        cause = f" ({': '.join(filter(None, (trial.cause, trial.reason)))})" if trial.cause else ""
        yield "Trial", f"{trial.case}{turn}: {trial.outcome}{words.clipped(cause, _LONGEST)}"
    if reply := found.reply:
        yield "Stored reply" if trial else "Reply", words.clipped(_said(reply), _LONGEST)
        if reply.strategies:
            yield "Strategies", ", ".join(reply.strategies)


def _said(reply: ShownReply) -> str:
    calls = [f"{call['name']} {json.dumps(call['arguments'], ensure_ascii=False)}" for call in reply.calls]
    return " ".join(filter(None, [reply.text, *([] if reply.truncated else calls)])) + "..." * reply.truncated


def _tools(tools: list[Competitor], limit: int, *, calls: bool) -> Iterator[Block]:
    yield Heading("Competing tools" if calls else "Competing tools, were it made to call")
    shown = [(rank, tool) for rank, tool in enumerate(tools, 1) if rank <= limit or tool.expected]
    rows = [
        [f"{rank}. {tool.name}{' (expected)' * tool.expected}", f"{tool.probability:.1%}", f"{tool.logprob:z.2f}"]
        for rank, tool in shown
    ]
    yield Table(["Tool", "Likelihood", "Log"], rows, bars=[tool.probability for _, tool in shown])
    if (rest := 1 - sum(tool.probability for tool in tools)) >= _WORTH_TELLING:
        yield Line(f"{rest:.1%} goes to names that are not offered, or to other ways of writing the call.", "quiet")


def _words(found: Words) -> Iterator[Block]:
    if not found.effects:
        return
    yield Heading("Words of the request")
    rows = [[words.clipped(each.text, _LONGEST_PART), _signed(each.call), _signed(each.tool)] for each in found.effects]
    table = Table(["Words" if found.grouped else "Word", "For a call", f"For {found.between[0]}"], rows)
    yield without_empty_columns(table, words.UNKNOWN)
    against = f" The last column is against {found.between[1]}." if found.between[1:] else ""
    part = "run of words" if found.grouped else "word"
    yield Line(f"What each {part} adds, in logits, found by leaving it out.{against}", "quiet")


def _descriptions(found: Descriptions) -> Iterator[Block]:
    if not found.effects:
        return
    yield Heading("Tool descriptions")
    rows = [[each.name, _signed(each.call), _signed(each.tool)] for each in found.effects]
    yield without_empty_columns(Table(["Description of", "For a call", "For its own tool"], rows), words.UNKNOWN)
    yield Line("What each description adds, in logits, found by blanking it.", "quiet")
    if not found.whole_catalogue:
        yield Line(
            f"To save time, this was measured in a prompt with only the {len(found.offered)} competing tools, "
            f"where the margin is {_signed(found.margin)}.",
            "quiet",
        )


def _along(found: Along) -> Iterator[Block]:
    scale = "where the study's requests to analyse average 0, and those to execute 1"
    furthest = max((gain for gain, _ in found.margins), key=abs)
    outcome = "call" if furthest > 0 else "answer in words"
    if found.flip_gain is None:
        flip = f"None up to {furthest:+g} makes the model {outcome}."
    else:
        flip = f"{found.flip_gain:+g}: with this gain, steer makes the model {outcome}."
    yield Facts([("Position", f"{found.position:z.2f} at layer {found.layer}, {scale}"), ("Gain that flips it", flip)])


def _signed(value: float | None) -> str:
    return words.UNKNOWN if value is None else f"{value:+z.2f}"
