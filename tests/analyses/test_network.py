from collections import Counter

import networkx as nx
import numpy as np
import pytest
from naive import network as naive

import textropy
from textropy import InputError, Text, TooShortError
from textropy.analyses.network.cliques import Cliques
from textropy.analyses.network.graph import WordGraph
from textropy.errors import TooManyError

CATS = "cat bat hat at cot cats cart dog dot zebra"


def random_words(seed, letters="abcd"):
    rng = np.random.default_rng(seed)
    sizes = rng.integers(1, 6, 10 + 15 * seed)
    return list(dict.fromkeys(tuple(rng.choice(list(letters), size).tolist()) for size in sizes))


def network(source, **options):
    return textropy.network(Text.from_string(source), **options)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("letters", ["ab", "abcd", ["q", "q\u0301", "q\u0301\u0323", "𐌰"]])
def test_graph_and_cliques_equal_those_of_all_pairs(seed, letters):
    spelt = random_words(seed, letters)
    words = ["".join(word) for word in spelt]
    graph, twin = WordGraph.of(words), naive.graph(spelt)
    assert graph.edges().tolist() == sorted(map(sorted, twin.edges))
    assert graph.degrees.tolist() == [degree for _, degree in twin.degree]
    assert all(set(graph.neighbours(word)) == set(twin[word]) for word in twin)
    parts = [part for part in nx.connected_components(twin) if len(part) > 1]
    parts.sort(key=lambda part: (-len(part), min(part)))
    ranks = {word: rank for rank, part in enumerate(parts, 1) for word in part}
    assert graph.components.tolist() == [ranks.get(word, 0) for word in twin]
    cliques = Cliques.of(graph)
    assert sorted(sorted(cliques.words(k)) for k in range(len(cliques))) == sorted(
        sorted(words[word] for word in found) for found in nx.find_cliques(twin) if len(found) > 3
    )


def test_summary_equals_that_of_networkx():
    words = ["".join(word) for word in random_words(9, "abcdefg")]
    twin, found = naive.graph(words), network(" ".join(words)).summary
    degrees = [degree for _, degree in twin.degree if degree]
    sizes = sorted(len(part) for part in nx.connected_components(twin) if len(part) > 1)
    assert found["density"] == pytest.approx(nx.density(twin))
    assert found["mean_degree"] == pytest.approx(np.mean(degrees))
    assert found["degree_variance"] == pytest.approx(np.var(degrees))
    assert (found["connected_nodes"], found["components"]) == (len(degrees), len(sizes))
    assert [found["second_component"], found["largest_component"]] == sizes[-2:]


def test_hindi_conjuncts_stay_whole_and_vowel_signs_are_letters():
    graph = WordGraph.of(["लड़का", "लड़के", "प्रेम", "सेम"])
    assert graph.edges().tolist() == [[0, 1], [2, 3]]
    assert graph.neighbours(2) == {3: "_ेम"}


def test_repeated_words_are_refused():
    with pytest.raises(ValueError, match="distinct"):
        WordGraph.of(["a", "b", "a"])


def test_a_complete_graph_is_measured_but_not_exported(tmp_path):
    result = textropy.network(Text.from_tokens(map(chr, range(0x4E00, 0x4E00 + 5000))))
    assert (result.summary["edges"], result.summary["density"]) == (5000 * 4999 // 2, 1)
    assert result["cliques"]["size"].tolist() == [5000]
    assert "60 of 4,999" in result.charts["ego"].spec["title"]["text"]
    with pytest.raises(TooManyError, match="--max-words"):
        result.save(tmp_path / "all.graphml")


def test_very_long_words():
    stem = "ab" * 50_000
    assert WordGraph.of([stem, stem + "c", stem + "d", "x" + stem]).degrees.tolist() == [3, 2, 2, 1]


def test_a_passage_without_spaces_is_no_node():
    assert network(f"cat hat {'a' * 1000}").summary["nodes"] == 2


def test_the_word_drawn_is_not_a_mere_letter():
    result = network("a b c d e cat hat bat cot whale ship harpoon captain")
    assert result["hubs"].word[0] == "a"
    assert "“cat”" in result.charts["ego"].spec["title"]["text"]


def test_ego_network_and_clique():
    result = network(CATS, ego="Cat", clique="AT")
    roots = dict(zip(result["ego"].word, result["ego"].root, strict=True))
    assert roots == {"at": "_at", "bat": "_at", "hat": "_at", "cot": "c_t", "cats": "cat_"}
    assert result["cliques"].to_numpy().tolist() == [["_at", 4, "at, bat, cat and hat"]]
    assert list(result.charts)[:2] == ["clique", "ego"]
    assert result.table.word.tolist()[:4] == ["cat", "at", "bat", "hat"]


@pytest.mark.parametrize(
    ("options", "cure"), [({"ego": "cow"}, "--max-words"), ({"clique": "og"}, "choices are: _at")]
)
def test_what_cannot_be_drawn_is_named(options, cure):
    with pytest.raises(InputError, match=cure):
        network(CATS, **options)


@pytest.mark.parametrize("source", ["alone", "alpha beta gamma " * 50])
def test_a_graph_with_no_edges(source, run, write):
    found = run("network", write("a.txt", source), "--format", "json").json
    assert "none is one letter away" in found["findings"][0]
    assert not any(found["summary"][name] for name in ("edges", "components", "mean_degree"))
    assert found["summary"]["information_correlation"] is None


def test_numerals_are_left_out_unless_asked_for():
    assert network("12 13 1,000 3rd").summary["nodes"] == 1
    assert network("12 13 1,000 3rd", numerals=True).summary["edges"] == 1
    with pytest.raises(TooShortError, match="--numerals"):
        network("12 13")


def test_texts_are_compared_at_their_first_words():
    texts = Text.from_string("zebra dot dog " + CATS, "long"), Text.from_string("a b c", "short")
    table = textropy.network(*texts).table
    assert table[["text", "nodes", "edges"]].to_numpy().tolist() == [
        ["long", 3, 1],
        ["short", 3, 3],
    ]
    assert textropy.network(*texts, max_words=2).table.edges.tolist() == [0, 1]
    assert "short has only 3" in textropy.network(*texts, max_words=5).notes[0]


def test_a_frequency_list_gives_its_commonest_words(write):
    words = textropy.read(write("list.txt", "zebra 1\ncat 9\ncot 2\nbat 5\n"), word_list=True)
    hubs = textropy.network(words, max_words=2).table
    assert hubs[["word", "count"]].to_numpy().tolist() == [["bat", 5], ["cat", 9]]


def test_graphml_reads_back(story, tmp_path):
    odd = Text.from_tokens(["<a>", "<b>", "&amp;", "é", '"]]>'], "<odd\x01>")
    textropy.network(odd, story).save(tmp_path / "two.graphml")
    graph = nx.read_graphml(tmp_path / "two.graphml")
    assert Counter(text for _, text in graph.nodes("text")) == {"<odd\ufffd>": 5, "story": 5}
    labels = dict(graph.nodes("label"))
    assert {"&amp;", "é", '"]]>'} < set(labels.values())
    assert ("<a>", "<b>") in [(labels[a], labels[b]) for a, b in graph.edges]
    assert dict(graph.degree) == dict(graph.nodes("degree"))


def test_every_chart_is_drawn(story, show):
    page = show(textropy.network(story, clique="_a"))
    assert page.locator(".chart svg.marks").count() == 5
    assert "zebra" in network(CATS, ego="zebra").charts["ego"].image(".svg").decode()


def test_one_letter_words_can_be_kept_apart():
    assert network("a b c ab").summary["edges"] == 5
    assert network("a b c ab", shared_letter=True).summary["edges"] == 2


def test_bosis_voynich_tables(data):
    result = textropy.network(textropy.read(data / "voynich/it2a-n.txt"), shared_letter=True)
    published = {"connected_nodes": 6613, "components": 132, "largest_component": 6064}
    published |= {"second_component": 106, "mean_degree": 6.69, "degree_variance": 29.28}
    assert {name: result.summary[name] for name in published} == pytest.approx(published, rel=0.005)
    assert result.summary["information_correlation"] == pytest.approx(0.36, abs=0.05)
    hubs = "ol chey chedy cheey cheo cheol dal oy al cho chol okar or dy kar okal os shey cheor dar"
    assert " ".join(result.table.word) == hubs
    assert result.table.degree.tolist()[:7] == [43, 37, 35, 35, 35, 34, 33]
