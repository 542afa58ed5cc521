import numpy as np
import pytest
from naive import entropy as naive

from textropy.numerics.markov import markov_positions


@pytest.mark.parametrize("order", [0, 1, 2, 5, 50])
@pytest.mark.parametrize("seed", range(8))
def test_each_symbol_follows_its_longest_context_with_a_follower(order, seed):
    rng = np.random.default_rng(seed)
    ids = rng.integers(0, 4, rng.integers(1, 40), np.int32)
    sample = ids[markov_positions(ids, order, 150, rng)].tolist()
    for i, symbol in enumerate(sample):
        assert symbol in naive.followers(ids.tolist(), sample[max(i - order, 0) : i])


def test_a_long_sample_has_the_blocks_of_its_source():
    rng = np.random.default_rng(0)
    ids = rng.choice(3, 2000, p=[0.6, 0.3, 0.1])
    found = naive.blocks(ids[markov_positions(ids, 2, 100_000, rng)].tolist(), 3)
    for block, count in naive.blocks(ids.tolist(), 3).items():
        assert found[block] / 100_000 == pytest.approx(count / 2000, abs=0.006)
