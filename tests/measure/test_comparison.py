from dataclasses import astuple

import pytest
from support.runs import errored, run_of, trial

from callwright.measure.comparison import compare


def run_with(marks, **fields):
    """A case for each letter: p passes, f fails and e is an error."""
    make = {"p": trial, "f": lambda case, **rest: trial(case, "wrong_tool", **rest), "e": errored}
    return run_of(make[mark](case, **fields) for case, mark in enumerate(marks))


def test_cases_pair_by_id_and_errors_are_left_out():
    after = run_with("ppfpep")
    after.trials.reverse()
    result = compare(run_with("ffppp"), after)
    assert (result.overall.cases, result.overall.difference.value) == (4, 0.25)
    assert [(pair.case, pair.cause_a, pair.cause_b) for pair in result.fixed] == [
        ("0", "wrong_tool", None),
        ("1", "wrong_tool", None),
    ]
    assert [pair.case for pair in result.broken] == ["2"]
    assert astuple(result.left_out) == ([], ["5"], ["4"], [])
    assert result.warnings == ["Few cases in common (4): only a large difference can show."]


@pytest.mark.parametrize(
    ("before", "after", "p_value", "verdict"),
    [
        ("fffff", "ppppp", 1 / 16, "unclear"),
        ("ffffff", "pppppp", 1 / 32, "better"),
        ("pppppp", "ffffff", 1 / 32, "worse"),
        ("pf", "pf", 1, "unclear"),
    ],
)
def test_the_verdict_follows_the_exact_test(before, after, p_value, verdict):
    result = compare(run_with(before), run_with(after)).overall
    assert (result.p_value, result.verdict) == (pytest.approx(p_value), verdict)


def test_repeating_the_same_flips_proves_nothing_more():
    def repeated(marks):
        return run_of(each for repeat in range(20) for each in run_with(marks, repeat=repeat).trials)

    assert compare(repeated("ffp"), repeated("ppp")).overall == compare(run_with("ffp"), run_with("ppp")).overall


def test_unequal_repeats_are_cut_to_equal_and_said_so():
    more = run_of([trial(0), trial(0, "empty", repeat=1)])
    result = compare(run_with("p"), more)
    assert (result.broken, result.overall.difference.value) == ([], 0)
    assert "more scored repeats in one run (1)" in result.warnings[-1]


def test_each_suite_has_its_own_result():
    def two(first, second):
        return run_of(run_with(first, suite="one").trials + run_with(second, suite="two").trials)

    result = compare(two("ff", "pp"), two("pp", "pf"))
    assert {name: paired.difference.value for name, paired in result.suites.items()} == {"one": 1, "two": -0.5}
    assert result.overall.difference.value == 0.25


def test_a_renamed_file_still_pairs_but_an_ambiguous_id_does_not():
    (pair,) = compare(run_with("f", suite="old"), run_with("p", suite="new")).fixed
    assert (pair.suite, pair.suite_b) == ("old", "new")
    assert compare(run_of([trial(0, suite="x"), trial(0, suite="y")]), run_with("p", suite="z")).overall is None


def test_an_unfinished_run_is_flagged():
    assert "Run B is unfinished: 1 of 9 trials." in compare(run_with("p"), run_of([trial(0)], planned=9)).warnings
