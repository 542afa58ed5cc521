import pickle
from functools import partial

import numpy as np
import pytest
from naive import distances as naive

from textropy.analyses.distance.compression import Bcl, Ncd
from textropy.analyses.distance.cross_parse import CrossParse
from textropy.analyses.distance.ngram import Ngram
from textropy.analyses.distance.ngram_graph import NgramGraph
from textropy.numerics.sequences import Sequences

every_measure = pytest.mark.parametrize(
    "make",
    [partial(Ngram, n=4), partial(NgramGraph, n=3), CrossParse, Bcl, Ncd],
    ids=["ngram", "ngram-graph", "cross-parse", "bcl", "ncd"],
)


def sequences(rows):
    rows = [np.array(row, np.int32) for row in rows]
    return Sequences.of(rows, max(int(row.max(initial=0)) for row in rows) + 1)


def square(measure):
    everything = np.arange(len(measure.sequences))
    return measure.between(everything, everything)


def assorted(seed):
    rng = np.random.default_rng(seed)
    rows = [rng.integers(0, k, rng.integers(1, 200)).tolist() for k in (2, 2, 3, 3, 5, 300)]
    return [*rows, rows[0], rows[2][5:] + rows[1], [], [1], [1, 0], [0] * 90, [0, 1, 2] * 40]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("make", "twin", "options"),
    [(Ngram, naive.ngram, {"n": n}) for n in (1, 3, 8)]
    + [(NgramGraph, naive.ngram_graph, {"n": n, "window": w}) for n, w in ((1, 1), (3, 4))]
    + [(CrossParse, naive.cross_parse, {})],
)
def test_measures_match_their_definitions(make, twin, options, seed):
    rows = assorted(seed)
    expected = [[twin(x, y, **options) for y in rows] for x in rows]
    np.testing.assert_allclose(square(make(sequences(rows), **options)), expected, atol=1e-9)


@pytest.mark.parametrize("seed", range(4))
def test_directed_cross_parse_spells_rows_in_pieces_of_columns(seed):
    rows = assorted(seed)
    everything = np.arange(len(rows))
    expected = [[naive.relative_entropy(y, x) for x in rows] for y in rows]
    found = CrossParse(sequences(rows)).directed(everything, everything)
    np.testing.assert_allclose(found, expected, atol=1e-9)


@every_measure
def test_blocks_agree_with_the_square(make):
    measure = make(sequences(assorted(0)))
    matrix = square(measure)
    assert (matrix >= 0).all() and np.isfinite(matrix).all() and (matrix == matrix.T).all()
    assert matrix[0, 6] == 0 and not matrix.diagonal().any()
    for rows, columns in ([7, 1, 1], [3, 0, 7]), ([5, 2], [5, 2]), ([0], [2, 6]), ([], [1]):
        rows, columns = np.array(rows, int), np.array(columns, int)
        assert (measure.between(rows, columns) == matrix[np.ix_(rows, columns)]).all()


@every_measure
def test_a_pair_ignores_other_sequences_and_the_numbering(make):
    rows = assorted(1)
    renumbered = [[1000 - 7 * symbol for symbol in rows[i]] for i in (3, 1)]
    alone = square(make(sequences(renumbered)))[0, 1]
    assert alone == pytest.approx(square(make(sequences(rows)))[1, 3])


@every_measure
@pytest.mark.parametrize("symbols", [20, 1000])
def test_samples_of_one_source_are_nearest(make, symbols):
    rng = np.random.default_rng(0)
    lexicons = rng.integers(0, symbols, (2, 200, 5))
    rows = [lexicons[k][rng.integers(0, 200, 1500)].ravel() for k in (0, 1, 0, 1)]
    matrix = square(make(sequences(rows)))
    assert max(matrix[0, 2], matrix[1, 3]) < matrix[::2, 1::2].min()


@every_measure
def test_one_symbol_a_million_times(make):
    matrix = square(make(sequences([np.zeros(10**6), np.zeros(10**6), np.arange(500) % 7])))
    assert matrix[0, 1] == 0 and 0 <= matrix[0, 2] < np.inf


@every_measure
def test_pickles_leave_the_index_behind(make):
    measure = make(sequences(assorted(2)))
    fresh, matrix = pickle.dumps(measure), square(measure)
    assert len(pickle.dumps(measure)) == len(fresh)
    assert (square(pickle.loads(fresh)) == matrix).all()


def test_ncd_sees_a_copy_far_back():
    x, y = np.random.default_rng(0).integers(0, 64, (2, 100_000))
    matrix = square(Ncd(sequences([x, x[1:], y])))
    assert matrix[0, 1] < 0.01 and matrix[0, 2] > 0.98


def test_directed_bcl_codes_rows_by_columns():
    rng = np.random.default_rng(0)
    words = rng.integers(0, 26, (400, 8))
    narrow, wide = (words[rng.integers(0, k, 4000)].ravel() for k in (40, 400))
    bits = Bcl(sequences([narrow, wide])).directed(np.arange(2), np.arange(2))
    assert bits[1, 0] > bits[0, 1] > bits[0, 0] == 0


def test_cross_parse_keeps_the_order_of_pairs_below_the_floor():
    x = np.random.default_rng(0).integers(0, 4, 2000)
    close, closer = x.copy(), x.copy()
    close[::50], closer[::500] = 4, 4
    same, nearest, near = square(CrossParse(sequences([x, closer, close])))[0]
    assert 0 == same < nearest < near < 1e-9
