import random
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from callwright.measure.statistics import paired_difference, pass_power, quantile, rate, sign_test

CASES = st.lists(st.integers(1, 9).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n))), min_size=1)


@pytest.mark.parametrize(("hits", "count"), [(0, 1), (1, 1), (1, 2), (0, 20), (20, 20), (52, 100), (3, 1000)])
def test_without_repeats_the_interval_is_wilsons(hits, count):
    found = rate([(1, 1)] * hits + [(0, 1)] * (count - hits))
    assert (found.hits, found.count, found.value) == (hits, count, hits / count)
    assert (found.low, found.high) == pytest.approx(stats.binomtest(hits, count).proportion_ci(method="wilson"))


@pytest.mark.parametrize("right", [0, 7, 10])
def test_identical_repeats_add_no_certainty(right):
    once, often = (rate([(n, n)] * right + [(0, n)] * (10 - right)) for n in (1, 50))
    assert (often.low, often.high) == pytest.approx((once.low, once.high))


def test_repeats_that_vary_narrow_the_interval_but_not_past_independent_trials():
    repeated = rate([(2, 4), (3, 4), (1, 4), (4, 4), (0, 4)] * 4)
    cases, trials = (rate([(1, 1), (0, 1)] * half) for half in (10, 40))
    assert cases.low < repeated.low < trials.low


def test_one_case_is_one_observation_however_often_it_runs():
    found = rate([(500, 1000)])
    assert (found.low, found.high) == pytest.approx((0.0546, 0.9454), abs=1e-4)


def test_nothing_counted_is_no_rate():
    assert rate([]) is None
    assert rate([(0, 0)]) is None


@given(CASES)
def test_an_interval_holds_its_rate(cases):
    found = rate(cases)
    assert 0 <= found.low <= found.value <= found.high <= 1
    assert found.low < found.high


@pytest.mark.parametrize("shape", [(0.3, 0.2), (3, 2), (9, 1)])
def test_clustered_intervals_cover_the_truth(shape):
    dice = random.Random(0)

    def case():
        chance = dice.betavariate(*shape)
        return sum(dice.random() < chance for _ in range(5)), 5

    rates = [rate([case() for _ in range(30)]) for _ in range(1000)]
    assert 930 <= sum(found.low <= shape[0] / sum(shape) <= found.high for found in rates) <= 985


@pytest.mark.parametrize("flips", [(1, 0), (5, 0), (0, 6), (7, 7), (9, 7), (30, 12), (50_300, 49_700), (900, 1)])
def test_the_sign_test_is_the_exact_binomial(flips):
    assert sign_test(*flips) == pytest.approx(stats.binomtest(flips[0], sum(flips)).pvalue, rel=1e-7, abs=0)


def test_no_flips_is_no_evidence_and_no_certainty():
    assert sign_test(0, 0) == 1
    found = paired_difference([0] * 98)
    assert (found.value, found.low, found.high) == pytest.approx((0, -0.0277, 0.0277), abs=1e-4)


def test_paired_intervals_cover_the_truth():
    dice = random.Random(0)
    found = [paired_difference(dice.choices([1, -1, 0], [20, 5, 75], k=50)) for _ in range(1000)]
    assert 930 <= sum(each.low <= 0.15 <= each.high for each in found) <= 985


@given(st.lists(st.sampled_from([-1, -0.5, 0, 0.25, 1]), min_size=1))
def test_swapping_the_runs_mirrors_the_difference(changes):
    there, back = paired_difference(changes), paired_difference([-change for change in changes])
    assert -1 <= there.low <= there.value <= there.high <= 1
    assert (there.value, there.low, there.high) == (-back.value, -back.high, -back.low)


@given(CASES)
def test_pass_power_is_the_mean_ratio_of_combinations(cases):
    ratios = [[comb(hits, k) / comb(n, k) for hits, n in cases if n >= k] for k in range(1, 10)]
    assert pass_power(cases) == pytest.approx([sum(each) / len(each) for each in ratios if each])


@pytest.mark.parametrize("values", [[3.0], [1.0, 2.0], [0.1, 0.4, 0.5, 2.0, 9.0]])
@pytest.mark.parametrize("share", [0.5, 0.95])
def test_quantiles(values, share):
    assert quantile(values, share) == pytest.approx(stats.scoreatpercentile(values, share * 100))
