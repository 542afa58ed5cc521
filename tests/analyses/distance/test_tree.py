import dendropy
import numpy as np
import pandas as pd
import pytest

from textropy import Corpus, classify, consensus, distance, read_corpus
from textropy.analyses.distance.comparison import Comparison
from textropy.analyses.distance.tree import tree
from textropy.errors import InputError


@pytest.fixture
def dialects(write):
    rng = np.random.default_rng(0)
    for author in ("ann", "bob", "cy"):
        weights = rng.dirichlet(np.ones(8))
        for number in range(3):
            letters = rng.choice(list("abcdefg "), 3000, p=weights)
            path = write(f"texts/{author}_{number}.txt", "".join(letters))
    return read_corpus(path.parent)


@pytest.mark.parametrize("joining", ["neighbour", "average", "single", "ward"])
def test_authors_get_firm_branches(dialects, joining, tmp_path):
    result = tree(dialects, ngram=2, joining=joining, bootstrap=20)
    assert "every group" in result.findings[0]
    support = result["branches"].set_index("texts").support
    assert support["bob_0; bob_1; bob_2"] >= 90
    result.save(tmp_path / "tree.nwk")
    peer = dendropy.Tree.get(path=tmp_path / "tree.nwk", schema="newick")
    assert [leaf.taxon.label for leaf in peer.leaf_node_iter()] == list(result.table.text)
    assert b"bob_1" in result.charts["tree"].image(".svg")


def test_a_seed_repeats_a_run(dialects):
    first, second = (tree(dialects, ngram=3, seed=4)["branches"] for _ in range(2))
    assert first.equals(second)


def test_small_and_identical_corpora(dialects):
    assert "identical" in tree(Corpus.from_dict(dict.fromkeys("abcde", "to be or not"))).findings[0]
    assert "too few" in tree(Corpus(dialects.texts[:2])).findings[0]
    with pytest.raises(InputError, match="needs 2 texts"):
        tree(Corpus(dialects.texts[:1]))
    with pytest.raises(InputError, match="author"):
        tree(dialects, colour="auther")


def test_languages_fall_into_their_families(data):
    corpus = read_corpus(data / "udhr", metadata=data / "udhr/families.tsv")
    branches = [set(texts.split("; ")) for texts in tree(corpus, bootstrap=0)["branches"].texts]
    for family in ({"ita", "spa", "fra", "cat"}, {"swe", "dan", "isl"}, {"pol", "ces", "slv"}):
        assert any(family <= branch and not branch & {"fin", "tur"} for branch in branches)


def neighbours_right(corpus):
    """How many texts have a nearest neighbour of their label, among labels that occur twice."""
    distances = Comparison.of(corpus).matrix().values + np.diag(np.full(len(corpus), np.inf))
    field = corpus.metadata["label" if "label" in corpus.metadata else "author"].to_numpy()
    return (field[distances.argmin(axis=1)] == field).sum()


@pytest.mark.parametrize(
    ("folder", "files", "tokens", "least"),
    [
        ("mtdna", "*.fasta", None, 25),
        ("hrv", "*.txt", "series", 41),
        ("music", "*.mid", None, 51),
        ("music", "*.abc", None, 51),
    ],
)
def test_one_method_groups_real_sequences(data, folder, files, tokens, least):
    home = data / "sequences" / folder
    corpus = read_corpus(*sorted(home.glob(files)), tokens=tokens, metadata=home / "labels.tsv")
    assert neighbours_right(corpus) >= least


def test_one_method_groups_bitmaps(write):
    rng = np.random.default_rng(0)
    y, x = np.mgrid[:64, :64]
    for number in range(8):
        size, across, down = rng.uniform(4, 6), *rng.uniform(16, 48, 2)
        pictures = {
            "stripes": (y + down) // size % 2,
            "checks": ((x + across) // size + (y + down) // size) % 2,
            "blots": np.kron(rng.random((32, 32)) < 0.2, np.ones((2, 2))),
        }
        for kind, picture in pictures.items():
            pixels = 255 * (picture.astype(bool) ^ (rng.random(x.shape) < 0.05)).astype(np.uint8)
            path = write(f"pictures/{kind}_{number}.pgm", b"P5 64 64 255\n" + pixels.tobytes())
    assert neighbours_right(read_corpus(path.parent, tokens="bytes")) >= 22


def test_identical_texts_are_not_ranked_or_grouped():
    frame = pd.DataFrame({"text": ["to be or not"] * 4, "author": list("aabb")})
    same = Corpus.from_frame(frame)
    assert "identical" in distance(same).findings[0]
    assert "tie between classes for 4 texts" in classify(same).findings[-1]
    with pytest.raises(InputError, match="do not differ"):
        consensus(same)
