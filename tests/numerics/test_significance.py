import numpy as np
import pytest
from scipy import stats

from textropy.numerics.partition import Hypergeometric
from textropy.numerics.significance import q_values


def test_false_discovery_rates_equal_scipys():
    p_values = np.random.default_rng(0).random(200).round(2) ** 3
    assert q_values(p_values) == pytest.approx(stats.false_discovery_control(p_values))


def test_the_trimmed_hypergeometric_equals_scipys():
    marked = np.array([0, 1, 2, 50, 9_000, 100_000])
    null = Hypergeometric(100_000, marked, 700)
    expected = stats.hypergeom.pmf(null.values, 100_000, marked[null.rows], 700)
    assert null.probabilities == pytest.approx(expected, abs=1e-9)
