from pathlib import Path

import numpy as np

from textropy.taggers.splitter import LONGEST_WORD, Splitter
from textropy.taggers.tagger import Tagger
from textropy.taggers.viterbi import BATCH, shortened


def test_only_sentences_longer_than_a_batch_are_cut():
    bounds = np.array([0, BATCH - 1, BATCH + 1, 3 * BATCH + 5])
    assert shortened(bounds).tolist() == sorted([*bounds, 2 * BATCH, 3 * BATCH])


def test_an_endless_word_is_cut_into_pieces():
    tagger = Tagger.load(Path(__file__).parents[1] / "stored/tagger-1-hmm.model")
    layers = tagger.annotate("a" * (2 * LONGEST_WORD + 1), [(0, 2 * LONGEST_WORD + 1)])
    assert (layers.ends - layers.starts).tolist() == [LONGEST_WORD, LONGEST_WORD, 1]


def test_an_unspaced_run_is_cut_at_the_longest_known_words():
    splitter = Splitter(["山川", "山川日月", "川日"], {}, [], False, False)
    assert splitter.tokens("山川日山川日月川日") == ["山川", "日", "山川日月", "川日"]
