import numpy as np
import pytest

from textropy.numerics import context_model
from textropy.numerics.context_model import code_lengths


@pytest.mark.parametrize("most_nodes", [25, 10**6])
@pytest.mark.parametrize("order", [0, 1, 4])
def test_the_chances_of_the_next_symbol_sum_to_one(order, most_nodes):
    ids = np.random.default_rng(order).choice(6, 400, p=[0.5, 0.3, 0.1, 0.06, 0.03, 0.01])
    for length in [*range(12), 50, 399]:
        endings = (np.append(ids[:length], symbol) for symbol in range(6))
        bits = np.array([code_lengths(each, 6, order, most_nodes)[-1] for each in endings])
        assert (2.0**-bits).sum() == pytest.approx(1, abs=1e-5)


def test_a_cost_depends_only_on_the_past_and_not_on_the_steps(monkeypatch):
    ids = np.random.default_rng(0).integers(0, 5, 3000)
    whole = code_lengths(ids, 5, 6)
    monkeypatch.setattr(context_model, "STEP", 77)
    assert code_lengths(ids[:1000], 5, 6).tolist() == whole[:1000].tolist()


def test_a_large_uniform_alphabet_costs_its_logarithm():
    ids = np.random.default_rng(0).integers(0, 4096, 200_000)
    assert 12 < code_lengths(ids, 4096, 3).mean() < 12.15
