import subprocess
import sys
from itertools import combinations, pairwise

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn import metrics

from textropy import Text, read, sections, themes
from textropy.analyses.structure import scores
from textropy.analyses.structure.stretches import best_cuts
from textropy.errors import InputError, TooManyError

METHODS = ["kmeans", "mixture", "average", "single"]
PLAN = "aaabbbcccaaabbbccc"
FILLER = [a + b for a in "klmnprst" for b in "aeiou"]


def book(chapters):
    source = "\n".join(f"# {number}\n{chapter}" for number, chapter in enumerate(chapters, 1))
    return Text.from_string(source, "book", split=r"^# \d+$")


def planted(plan):
    """A chapter for each letter: filler, and six words that begin with that letter."""
    rng = np.random.default_rng(0)
    return [" ".join(rng.choice(FILLER + [t + x for x in "uvwxyz"] * 3, 300)) for t in plan]


@pytest.fixture(scope="module")
def text():
    return book(planted(PLAN))


def test_scores_match_scikit_learn():
    rng = np.random.default_rng(0)
    points, (first, second) = rng.normal(size=(40, 3)), rng.integers(0, 4, (2, 40))
    first[0] = 7
    assert scores.adjusted_rand(first, second) == pytest.approx(
        metrics.adjusted_rand_score(first, second)
    )
    assert scores.silhouettes(cdist(points, points), first) == pytest.approx(
        metrics.silhouette_samples(points, first)
    )


def test_accuracy_pairs_one_to_one_and_counts_the_ungrouped_as_wrong():
    assert scores.accuracy(np.array([1, 1, 2, 3, 0]), np.array([0, 0, 0, 1, 2])) == 3 / 5


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_the_cut_is_the_best_of_all(count):
    points = np.random.default_rng(count).normal(size=(11, 2))

    def squares(cuts):
        return sum(points[a:b].var(axis=0).sum() * (b - a) for a, b in pairwise([0, *cuts, 11]))

    best = min(combinations(range(1, 11), count - 1), key=squares)
    assert tuple(np.flatnonzero(np.diff(best_cuts(points, 4)[count - 1])) + 1) == best


@pytest.mark.parametrize("profile", ["roots", "counts"])
@pytest.mark.parametrize("method", METHODS)
def test_planted_groups_and_their_number_are_found(text, method, profile):
    found = sections(text, method=method, profile=profile, keywords=18)
    assert found.table.cluster.tolist() == ["abc".index(topic) + 1 for topic in PLAN]
    assert [{w[0] for w in words.split(", ")} for words in found["clusters"].typical_words] == [
        {"a"},
        {"b"},
        {"c"},
    ]
    words = themes(text, method=method, profile=profile, keywords=18, ranking="information")
    assert sorted("".join(w[0] for w in theme.split(", ")) for theme in words.table.words) == [
        "a" * 6,
        "b" * 6,
        "c" * 6,
    ]


def test_memberships_sum_to_one_and_favour_the_cluster(text):
    table = sections(text, method="mixture", clusters=3).table
    shares = table.filter(like="in_").to_numpy()
    assert shares.sum(axis=1) == pytest.approx(1, abs=1e-3)
    assert (shares.argmax(axis=1) + 1).tolist() == table.cluster.tolist()


def test_stretches_begin_where_the_topic_changes(text):
    found = sections(text, method="contiguous", keywords=18)
    assert found["stretches"].sections.tolist() == [3] * 6


def test_labels_from_a_table_reach_sections_and_windows(text, write, show):
    rows = [f"{s.name},{topic}" for s, topic in zip(text.sections, PLAN, strict=True)]
    table = write("labels.csv", "\n".join(["section,label", *rows, "absent,a"]))
    found = sections(text, clusters=3, label_table=table)
    assert found.summary["accuracy"] == 1
    assert 1 / 3 < found.summary["chance_accuracy"] < 0.6
    assert "name no section: 1" in found.notes[0]
    assert "".join(sections(text, window=900, label_table=table).table.label) == "abcabc"
    show(found)
    show(themes(text))


def test_a_section_with_no_keyword_has_no_cluster():
    text = book([*planted("aabb"), "lonely"])
    found = sections(text, clusters=2)
    assert [row["cluster"] for row in found.to_dict()["tables"]["sections"]] == [1, 1, 2, 2, None]
    assert "no keyword" in found.notes[0]
    assert sections(text, clusters=2, method="contiguous").table.cluster.tolist() == [1, 1, 2, 2, 2]


@pytest.mark.parametrize("method", [*METHODS, "contiguous"])
def test_identical_sections_are_one_group(method):
    text = book(planted("a") * 6)
    assert sections(text, method=method).summary["clusters"] == 1
    with pytest.raises(InputError, match="1 distinct section profile"):
        sections(text, method=method, clusters=2)


def test_one_section_is_cut_into_windows():
    table = sections(book([" ".join(planted("aaaabbbb"))]), clusters=2).table
    assert table.cluster.is_monotonic_increasing
    assert table.words[table.cluster == 1].sum() == pytest.approx(1200, abs=150)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"clusters": 19}, "--clusters 18 or less"),
        ({"window": 5000}, "two windows"),
        ({"label": "colour"}, "no field"),
        ({"label_pattern": "nothing"}, "have 0"),
    ],
)
def test_bad_options_are_explained(text, options, message):
    with pytest.raises(InputError, match=message):
        sections(text, **options)


def test_linkage_has_a_limit(text):
    with pytest.raises(TooManyError, match="5,000"):
        sections(text, window=1, method="average")


def test_the_defaults_import_nothing_slow(text, write):
    script = (
        "import sys, textropy as t; x = t.read(sys.argv[1]); t.themes(x); t.sections(x);"
        "assert not {'sklearn', 'numba'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, write("book.txt", text.source)], check=True)


def test_voynich_pages_fall_into_curriers_languages(data):
    found = sections(read(data / "voynich/it2a-n.txt"), clusters=2, label="language")
    assert found.summary["accuracy"] >= 0.97
    assert found.summary["control_accuracy"] < found.summary["accuracy"]


def test_groups_in_a_text_without_order_are_doubted():
    assert "may be chance" in sections(Text.from_string("tick tock " * 1500)).findings[-1]
