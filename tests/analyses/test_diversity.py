import numpy as np
import pytest
from naive import diversity as naive

from textropy import Corpus, Text, read
from textropy.analyses.vocabulary.lexical_diversity import diversity
from textropy.errors import TooShortError


def corpus_of(lengths, seed=0):
    rng = np.random.default_rng(seed)
    sources = [" ".join(f"w{k}" for k in rng.zipf(rng.uniform(1.1, 2), n)) for n in lengths]
    return Corpus.from_dict({f"t{i}": s for i, s in enumerate(sources)}, tokens="whitespace")


@pytest.mark.parametrize(("seed", "window", "draws"), [(0, 100, 42), (1, 1, 1), (2, 37, 100)])
def test_each_row_equals_the_definitions(seed, window, draws):
    corpus = corpus_of([100, 101, 350, 900], seed)
    rows = diversity(corpus, window=window, draws=draws).table.set_index("text")
    for text in corpus:
        expected = naive.measures(text.source.split(), window, draws, 100)
        assert rows.loc[text.name].to_dict() == pytest.approx(expected)


def test_short_texts_get_reasons_and_do_not_set_the_equal_length():
    result = diversity(corpus_of([0, 50, 3000, 2000, 4000]))
    table = result.table
    assert result.settings["length"] == 2000
    assert table.mtld.isna().tolist() == [True, True, False, False, False]
    assert table.hdd.isna().tolist() == [True, False, False, False, False]
    assert table.reason[0] == "no words"
    assert "MATTR: under 100 words" in table.reason[1]


def test_mtld_is_empty_when_no_word_recurs():
    row = diversity(Text.from_tokens(map(str, range(200)))).table.iloc[0]
    assert np.isnan(row.mtld)
    assert (row.reason, row.mattr, row.yule_k) == ("MTLD: nothing recurs", 1, 0)


def test_a_text_with_no_words_is_refused():
    with pytest.raises(TooShortError, match="no words"):
        diversity(Text.from_string("..."))


@pytest.mark.parametrize("texts", [1, 3, 50])
def test_the_chart_draws_for_any_number_of_texts(texts):
    assert b"<svg" in diversity(corpus_of([150] * texts)).charts["diversity"].image(".svg")


def test_gulliver_has_the_values_of_lexicalrichness(data):
    found = diversity(read(data / "hapax/gltrv10_27.txt.gz")).summary
    peer = {"mtld": 100.65, "mattr": 0.7269, "hdd": 0.8534, "yule_k": 104.72}
    assert {name: found[name] for name in peer} == pytest.approx(peer, rel=1e-4)
