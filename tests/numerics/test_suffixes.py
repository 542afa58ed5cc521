import numpy as np
import pytest
from naive import entropy as naive

from textropy.numerics.suffixes import common_prefixes, suffix_array


@pytest.mark.parametrize("step", [1, 200, 256, 70_000, 2**29])
@pytest.mark.parametrize("length", [0, 1, 2, 90])
def test_suffixes_and_prefixes_match_sorting(step, length):
    ids = np.random.default_rng(step).integers(0, 3, length, np.int32) * step
    ids.flags.writeable = False
    order = naive.suffix_array(ids.tolist())
    suffixes = suffix_array(ids)
    assert suffixes.dtype == np.int32
    assert suffixes.tolist() == order
    pairs = zip(order, [length, *order], strict=False)
    expected = [naive.shared(ids.tolist(), *pair) for pair in pairs]
    assert common_prefixes(ids, suffixes).tolist() == expected
