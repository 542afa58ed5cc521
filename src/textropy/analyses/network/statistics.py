"""`network`: how closely a text's words resemble one another."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from textropy.analyses.network import charts
from textropy.analyses.network.cliques import SMALLEST_CLIQUE, Cliques
from textropy.analyses.network.graph import MASK
from textropy.analyses.network.graphml import graphml
from textropy.analyses.network.nodes import Network, first_types
from textropy.analysis import analysis
from textropy.errors import InputError, TooManyError, unknown
from textropy.lazy import pd
from textropy.options import Positive
from textropy.progress import track
from textropy.render.charts import Chart
from textropy.render.wording import counted, listed, quoted
from textropy.result import Result
from textropy.text import Text
from textropy.text.division import distinct_names
from textropy.text.normalise import normalise

MOST_LISTED = 100
MOST_NODES = 2_000_000


@analysis
def network(
    *texts: Text,
    max_words: Positive | None = None,
    top: Positive = 20,
    ego: str | None = None,
    clique: str | None = None,
    numerals: bool = False,
    shared_letter: bool = False,
) -> Result:
    """Join the words that differ in one letter, and measure the network that they make.

    A word's degree is its number of neighbours, and a hub has many. A component is a set of words
    linked by chains of neighbours; a clique is a set in which all are neighbours, and its root is
    what they share, with _ where they differ. Larger vocabularies and shorter words make denser
    networks, so compare texts at the same number of words. Save as .graphml for Gephi.

    Two word types are joined if one letter is changed, or added at the start or the end (Bosi
    2015). A letter includes its accents. Components, and the mean and variance of degree, count
    only words with a neighbour; density is edges over all pairs of words. Every maximal clique of
    four words or more is found, and no smaller one. Correlations are Pearson's, over all nodes, of
    degree with a word's count and with its information in the whole text (Montemurro and Zanette
    2010). Ties go by code point.

    Args:
        max_words: Take only this many different words: the first in the text, or the commonest in
            a frequency list. Several texts are always cut to the smallest vocabulary among them.
        top: How many hubs and cliques to list.
        ego: The word whose neighbours are drawn, in the first text. By default the leading hub
            that is not a very short word.
        clique: Draw the clique with this root in the first text, such as _ight, or just ight.
        numerals: Keep the words that are written in digits.
        shared_letter: Join two words only if they share a letter, so that one-letter words are not
            all neighbours. Bosi's tables are counted so.
    """
    if not texts:
        raise InputError("Give at least one text.")
    fewest = min(len(text.lexicon(1, "a network").counts) for text in texts)
    if min(fewest, max_words or fewest) > MOST_NODES:
        raise TooManyError(
            f"A network holds {MOST_NODES:,} words at most. Give a lower --max-words."
        )
    types = [first_types(text, numerals) for text in texts]
    size = min(len(own[:max_words]) for own in types)
    names = distinct_names([text.name for text in texts])
    networks = {
        name: Network.of(text, own[:size], shared_letter)
        for name, text, own in track(list(zip(names, texts, types, strict=True)), "Networks")
    }
    first = networks[names[0]]
    tables = {
        "hubs": _stacked(networks, lambda one: one.hubs(top)),
        "cliques": _stacked(networks, lambda one: _clique_table(one.cliques, top)),
        "degrees": _stacked(networks, lambda one: _tally(one.words.degree)),
        "lengths": _stacked(networks, lambda one: _tally(one.words.length)),
    }
    drawn: dict[str, Chart] = {}
    if clique is not None:
        chosen = _clique_named(first, clique)
        drawn["clique"] = charts.clique(first.cliques.root(chosen), first.cliques.words(chosen))
    if ego is not None or first.graph.edge_count:
        word = int(first.telling_hubs[0]) if ego is None else _word_named(first, ego)
        tables["ego"] = _neighbours(first, word)
        drawn["ego"] = charts.ego(first.graph.words[word], tables["ego"], shared_letter)
    drawn["degrees"] = charts.degrees(tables["degrees"])
    drawn["lengths"] = charts.lengths(tables["lengths"])
    if (correlation := first.summary["information_correlation"]) is not None:
        drawn["information"] = charts.information(names[0], first.words, correlation)
    findings, summary = _findings(first), first.summary
    if len(texts) > 1:
        compared = _stacked(networks, lambda one: pd.DataFrame([one.summary]))
        tables, summary = {"texts": compared, **tables}, {"texts": len(texts), "nodes": size}
        findings = [*_comparison(compared), f"In {names[0]}: {' '.join(findings[1:] or findings)}"]
    if len(texts) > 1 and ego is None and clique is None:
        drawn = {"degrees": drawn["degrees"], **drawn}
    if ego is not None and clique is None:
        tables = {"ego": tables["ego"], **tables}
        findings.append(
            f"“{first.graph.words[word]}” has {counted(len(tables['ego']), 'neighbour')}."
        )
    return Result(
        findings=findings,
        summary=summary,
        tables=tables,
        charts=drawn,
        notes=[
            f"{name} has only {counted(size, 'different word')}, so no network has more."
            for name, own in zip(names, types, strict=True)
            if len(own) == size < (max_words or 0)
        ],
        exports={".graphml": lambda: graphml(networks)},
        settings={"max_words": size},
    )


def _stacked(
    networks: Mapping[str, Network], table_of: Callable[[Network], pd.DataFrame]
) -> pd.DataFrame:
    """The tables of all texts as one, which names the text if there are several."""
    table = pd.concat({name: table_of(one) for name, one in networks.items()}, names=["text"])
    return table.reset_index("text", drop=len(networks) == 1).reset_index(drop=True)


def _tally(values: pd.Series) -> pd.DataFrame:
    return values.value_counts().sort_index().reset_index(name="words")


def _clique_table(cliques: Cliques, top: int) -> pd.DataFrame:
    shown = range(min(top, len(cliques)))
    return pd.DataFrame(
        {
            "root": pd.Series([cliques.root(k) for k in shown], dtype=object),
            "size": cliques.sizes[:top],
            "words": pd.Series(
                [listed(cliques.words(k), MOST_LISTED) for k in shown], dtype=object
            ),
        }
    )


def _neighbours(one: Network, word: int) -> pd.DataFrame:
    roots = one.graph.neighbours(word)
    table = one.words.iloc[list(roots)].assign(root=list(roots.values()))
    return table[["word", "root", "degree", "count"]].reset_index(drop=True)


def _as_read(one: Network, typed: str) -> str:
    """What the user typed, in the case and the Unicode form of the text's words."""
    return normalise([typed], one.text.reading)[1][0]


def _word_named(one: Network, typed: str) -> int:
    words = one.graph.words
    for spelling in (typed, _as_read(one, typed)):
        if spelling in words:
            return words.index(spelling)
    raise InputError(
        f'"{typed}" is not among the {counted(len(words), "word")} in the network of '
        f"{one.text.name}. Give --ego another word, or take more with --max-words."
    )


def _clique_named(one: Network, typed: str) -> int:
    for spelling in dict.fromkeys((typed, _as_read(one, typed))):
        if (found := one.cliques.find(spelling)) is not None:
            return found
    roots = map(one.cliques.root, range(min(len(one.cliques), MOST_LISTED)))
    raise unknown(f"clique of {SMALLEST_CLIQUE} or more words with the root", typed, roots)


def _findings(one: Network) -> list[str]:
    figures = one.summary
    words = counted(figures["nodes"], "different word")
    if not figures["edges"]:
        return [f"Of its {words}, none is one letter away from another."]
    hubs = one.words.iloc[one.telling_hubs[:5]]
    is_chosen = hubs.word.tolist() != one.hubs(5).word.tolist()
    opening = (
        f"Of the words of {one.telling_length} letters or more, those" if is_chosen else "The words"
    )
    findings = [
        f"Of its {words}, {figures['connected_nodes']:,} are one letter away from another, and "
        f"the largest web of such steps links {figures['largest_component']:,}.",
        f"{opening} with most neighbours are {quoted(hubs.word)}.",
    ]
    rooted = (k for k in range(len(one.cliques)) if one.cliques.root(k) != MASK)
    if (largest := next(rooted, None)) is not None:
        findings.append(
            f"The largest clique that shares a root has {one.cliques.sizes[largest]:,} words, "
            f"of the form “{one.cliques.root(largest)}”."
        )
    if (correlation := figures["information_correlation"]) is not None:
        findings.append(f"The correlation of degree with information is {correlation:.2f}.")
    return findings


def _comparison(table: pd.DataFrame) -> list[str]:
    size, most, least = table.nodes[0], table.edges.max(), table.edges.min()
    opening = f"At {counted(size, 'different word')} each"
    if most == least:
        return [f"{opening}, every network has {counted(most, 'edge')}."]
    densest, sparsest = (listed(table.text[table.edges == edges]) for edges in (most, least))
    return [
        f"{opening}, the network is densest in {densest}, with {counted(most, 'edge')}, and "
        f"sparsest in {sparsest}, with {least:,}."
    ]
