from pathlib import Path

import pytest

from textropy.taggers.tagger import Tagger


@pytest.mark.parametrize("method", ["auto", "hmm", "tree"])
def test_stored_taggers_of_version_1_give_their_answers(method):
    tagger = Tagger.load(Path(__file__).parents[1] / f"stored/tagger-1-{method}.model")
    source = "The cats don't fish zum Mt. pond."
    layers = tagger.annotate(source, [(0, len(source))])
    assert " ".join(layers.tags) == "DET NOUN AUX PART VERB ADP PROPN NOUN PUNCT"
    assert " ".join(layers.lemmas) == "the cat do not fish zu Mt. pond ."
