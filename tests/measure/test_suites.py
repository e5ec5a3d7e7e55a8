"""The built-in suites as data: their sizes, their spread, and that they cannot be passed by rote."""

import asyncio
import re
from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest
from support.models import calling

from callwright.core.model import Reply
from callwright.files import read_data
from callwright.measure.judge import judge
from callwright.measure.loading import load_cases
from callwright.measure.matchers.spec import matcher_name
from callwright.measure.suites import DEV_SUITES, SUITES, suite_path
from callwright.measure.tasks.judge import judge_task

EVERY_SUITE = SUITES + DEV_SUITES
NEED_AN_ANSWER = [name for name in EVERY_SUITE if not name.startswith(("abstain", "dialogues"))]
SELECTION = ["selection", "selection-dev"]
CHAINS = ["chains", "chains-dev"]
ABSTAIN = ["abstain", "abstain-dev"]
FIELDS = ["category", "difficulty"]

STOCK_TEXTS = [
    "Done.",
    "Yes.",
    "No.",
    "Could you tell me more about what you need?",
    "Sorry, that failed and nothing was found.",
    "1. First\n2. Second\n3. Third",
    "- First\n- Second\n- Third",
    '{"status": "ok", "count": 3}',
    " ".join(map(str, range(101))),
]


@cache
def ready_cases(suite):
    return asyncio.run(load_cases([suite]))


def cases(suite):
    return [ready.case for ready in ready_cases(suite)]


def steps(suite):
    return [step for case in cases(suite) for step in case.all_steps]


def openings(suite):
    return [case.prompt or case.steps[0].prompt for case in cases(suite)]


def words(text):
    return re.findall(r"[a-z0-9]+", text.lower())


def server(tool):
    return tool.split(".")[0]


def spread(suite, field):
    return Counter(getattr(case, field) for case in cases(suite))


@pytest.mark.parametrize(
    ("suite", "count"),
    [
        ("selection", 100),
        ("selection-dev", 100),
        ("chains", 50),
        ("chains-dev", 20),
        ("abstain", 50),
        ("abstain-dev", 50),
        ("arguments", 50),
        ("instructions", 50),
        ("synthesis", 50),
        ("dialogues", 40),
    ],
)
def test_size(suite, count):
    assert len(cases(suite)) == count


def test_ids_are_unique_across_suites():
    ids = Counter(case.id for suite in EVERY_SUITE for case in cases(suite))
    assert [name for name, count in ids.items() if count > 1] == []


@pytest.mark.parametrize("suite", EVERY_SUITE)
def test_every_suite_shares_one_prefix_and_says_who_wrote_it(suite):
    file = read_data(suite_path(suite))
    assert "model-written and model-labelled" in file["description"].lower()
    assert file["system"] == cases("selection")[0].system
    assert {(ready.case.now, ready.tools) for ready in ready_cases(suite)} == {
        (cases("selection")[0].now, ready_cases("selection")[0].tools)
    }


@pytest.mark.parametrize("suite", [*SELECTION, "chains"])
def test_the_expected_tools_are_exactly_the_catalogue(suite):
    names = set(ready_cases(suite)[0].tools.names)
    assert (len(names), len(set(map(server, names)))) == (67, 13)
    assert {tool for step in steps(suite) for tool in step.expect.tool} == names


@pytest.mark.parametrize("suite", SELECTION)
def test_a_selection_category_is_the_server_of_the_right_tool(suite):
    assert [case.id for case in cases(suite) if set(map(server, case.expect.tool)) != {case.category}] == []


@pytest.mark.parametrize("suite", SELECTION + CHAINS)
def test_only_the_choice_of_tool_is_judged(suite):
    assert all(step.expect.tool and step.expect.args is None and not step.expect.checks for step in steps(suite))


@pytest.mark.parametrize("suite", SELECTION + CHAINS)
def test_no_request_spells_out_the_name_of_its_tool(suite):
    for step in steps(suite):
        for tool in step.expect.tool:
            action = tool.split(".")[1]
            name = " ".join(words(action if "_" in action else tool))
            assert f" {name} " not in f" {' '.join(words(step.prompt))} ", step.prompt


@pytest.mark.parametrize("suite", SELECTION + CHAINS)
def test_few_requests_hold_every_word_of_their_tool(suite):
    giveaways = [step for step in steps(suite) if set(words(step.expect.tool[0])[1:]) <= set(words(step.prompt))]
    assert len(giveaways) <= 0.05 * len(steps(suite))


@pytest.mark.parametrize(("suite", "field"), list(product(["selection", "abstain"], FIELDS)))
def test_a_development_set_has_the_spread_of_its_suite(suite, field):
    assert spread(suite, field) == spread(f"{suite}-dev", field)


@pytest.mark.parametrize(("suite", "field"), list(product(SELECTION + CHAINS + ABSTAIN, FIELDS)))
def test_any_first_cases_are_a_fair_sample(suite, field):
    whole, seen = spread(suite, field), Counter()
    for number, case in enumerate(cases(suite), 1):
        seen[getattr(case, field)] += 1
        assert all(abs(seen[value] - number * count / whole.total()) < 2 for value, count in whole.items()), case.id


@pytest.mark.parametrize(("suite", "counts"), [("chains", (15, 20, 15)), ("chains-dev", (6, 8, 6))])
def test_chains_grow_longer_and_cross_more_servers_with_difficulty(suite, counts):
    lengths = {"easy": {3}, "medium": {4, 5}, "hard": {6, 7}}
    fewest_servers = {"easy": 2, "medium": 2, "hard": 4}
    assert spread(suite, "difficulty") == dict(zip(lengths, counts, strict=True))
    for case in cases(suite):
        assert len(case.steps) in lengths[case.difficulty], case.id
        assert len({server(step.expect.tool[0]) for step in case.steps}) >= fewest_servers[case.difficulty], case.id


@pytest.mark.parametrize("suite", CHAINS)
def test_every_step_has_a_short_whole_result(suite):
    for step in steps(suite):
        assert step.result, step.prompt
        assert len(str(step.result)) <= 200, step.prompt
        # An unquoted comma in YAML's flow style splits a sentence into a key without a value.
        assert "None" not in str(step.result), step.prompt


def test_no_development_chain_is_part_of_a_reported_one():
    def routes(suite):
        return [" ".join(step.expect.tool[0] for step in case.steps) for case in cases(suite)]

    assert [(a, b) for a, b in product(routes("chains"), routes("chains-dev")) if a in b or b in a] == []


@pytest.mark.parametrize("suite", ABSTAIN)
def test_abstain_passes_an_answer_and_fails_a_call(suite):
    assert set(spread(suite, "category")) == {"small-talk", "about-a-subject", "no-tool-fits", "not-yet"}
    assert {judge(ready, [Reply(text="All right.")]).outcome for ready in ready_cases(suite)} == {"pass"}
    assert {judge(ready, [calling("system.get_info")]).cause for ready in ready_cases(suite)} == {"unwanted_call"}


@pytest.mark.parametrize("suite", SUITES)
def test_a_suite_and_its_development_set_share_no_request(suite):
    reported, development = ([(text, set(words(text))) for text in openings(name)] for name in (suite, f"{suite}-dev"))
    alike = [(a, b) for (a, x), (b, y) in product(reported, development) if len(x & y) > 0.6 * len(x | y)]
    assert alike == []


def test_selection_and_abstain_share_no_request():
    for a, b in combinations(SELECTION + ABSTAIN, 2):
        assert not set(openings(a)) & set(openings(b))


def example(expected):
    """A value that the matcher accepts, where one can be read off it."""
    if isinstance(expected, list):
        return [example(item) for item in expected]
    if not isinstance(expected, dict):
        return expected
    name = matcher_name(expected)
    if name is None:
        return {key: example(item) for key, item in expected.items() if matcher_name(item) != "$absent"}
    if name == "$contains" and isinstance(expected[name], list):
        return " ".join(expected[name])
    return example(expected[name][0] if name == "$any_of" else expected[name])


def fixed_calls(suite):
    """The likeliest calls to pass: the tools expected most often, bare and with each case's own right arguments."""
    wanted = [call for case in cases(suite) for step in case.all_steps[:1] for call in step.expect.wanted]
    commonest = [tool for tool, _ in Counter(tool for call in wanted for tool in call.tool).most_common(5)]
    bare = [calling(tool) for tool in {*commonest, "system.list_plugins"}]
    return bare + [calling(call.tool[0], **example(call.args)) for call in wanted if call.args]


def fixed_texts(suite):
    """Stock answers, and one that recites every request and result of the suite."""
    recital = " ".join([*openings(suite), *(str(given.result) for case in cases(suite) for given in case.given)])
    return [Reply(text=text) for text in [*STOCK_TEXTS, recital]]


def passes(ready, reply):
    if ready.case.task:
        verdict = judge_task(ready, [reply] * (ready.case.task.max_turns if reply.calls else 1))
    else:
        verdict = judge(ready, [reply] * len(ready.case.all_steps))
    return verdict.outcome == "pass"


@pytest.mark.parametrize("fixed_replies", [fixed_calls, fixed_texts])
@pytest.mark.parametrize("suite", NEED_AN_ANSWER)
def test_a_reply_that_ignores_the_request_passes_at_most_a_tenth(suite, fixed_replies):
    for reply in fixed_replies(suite):
        passed = [ready.case.id for ready in ready_cases(suite) if passes(ready, reply)]
        assert len(passed) <= 0.1 * len(cases(suite)), (reply.calls or reply.text[:60], passed)
