from pathlib import Path

import pytest

from textropy import Corpus, Index, sources

STORED = Path(__file__).parents[1] / "stored"


def test_an_index_of_the_first_format_gives_its_known_answers():
    index = Index.open(STORED / "index-1/index")
    table = sources(Corpus.from_dict({"suspect": "bo da fe gi ku ne"}), index).table
    assert table.source.tolist() == ["first", "second"]
    assert table.score.tolist() == pytest.approx([2.5 / 4, 1.5 / 4])
