"""Which words of a text make its network, and what is known of each."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from textropy.analyses.keywords.ranking import Ranking
from textropy.analyses.keywords.scales import FEWEST_WORDS
from textropy.analyses.network.cliques import Cliques
from textropy.analyses.network.graph import WordGraph
from textropy.errors import TooShortError
from textropy.lazy import pd, regex
from textropy.numerics.arrays import Floats, Ints, best_first
from textropy.text import Text

NUMERAL = r"[^\p{L}\p{N}]*+\p{N}\P{L}*+"
# Anything longer is no word, but an unspaced passage or data.
LONGEST_NODE = 200
# Shorter words have many neighbours merely by being short.
SHORTEST_TELLING = 3


def first_types(text: Text, numerals: bool = False) -> Ints:
    """The types in the order of their first use; those of a frequency list, commonest first."""
    lexicon = text.lexicon(1, "a network")
    if text.is_word_list:
        order = best_first(lexicon.counts)
    else:
        order = np.argsort(text.words.positions[text.words.type_bounds[:-1]])
    is_numeral = regex.compile(NUMERAL).fullmatch
    # Two lemmas or stems can be shown in one spelling, and a spelling is one node.
    spelt = dict(zip(lexicon.vocabulary[order[::-1]].tolist(), order[::-1].tolist(), strict=True))
    kept = [
        number
        for word, number in spelt.items()
        if len(word) <= LONGEST_NODE and (numerals or not is_numeral(word))
    ]
    if not kept and max(map(len, spelt)) > LONGEST_NODE:
        raise TooShortError(
            f"{text.name} has no word of up to {LONGEST_NODE} characters. For text without spaces, "
            "use segment first."
        )
    if not kept:
        raise TooShortError(f"{text.name} holds only numerals. To count them, give --numerals.")
    return order[np.isin(order, kept)]


@dataclass(frozen=True, eq=False)
class Network:
    """The graph of some of a text's types. Its nodes are in code-point order, which breaks ties."""

    text: Text
    graph: WordGraph
    counts: Ints
    information: Floats | None

    @classmethod
    def of(cls, text: Text, types: Ints, shared_letter: bool) -> Network:
        lexicon, types = text.lexicon(1, "a network"), np.sort(types)
        has_parts = not text.is_word_list and len(text.words) >= FEWEST_WORDS
        information = Ranking(text).scores("information")[types] if has_parts else None
        graph = WordGraph.of(lexicon.vocabulary[types].tolist(), shared_letter)
        return cls(text, graph, lexicon.counts[types], information)

    @cached_property
    def cliques(self) -> Cliques:
        return Cliques.of(self.graph)

    @cached_property
    def words(self) -> pd.DataFrame:
        known = {} if self.information is None else {"information": self.information}
        return pd.DataFrame(
            {
                "word": np.array(self.graph.words, object),
                "degree": self.graph.degrees,
                "count": self.counts,
                "length": self.graph.spellings.lengths,
                "component": self.graph.components,
                **known,
            }
        )

    def hubs(self, top: int) -> pd.DataFrame:
        best = self.words.iloc[best_first(self.graph.degrees)[:top]]
        return best[best.degree > 0]

    @cached_property
    def telling_hubs(self) -> Ints:
        """The words with most neighbours, but for those that are short for this vocabulary."""
        lengths, degrees = self.graph.spellings.lengths, self.graph.degrees
        ranked = best_first(degrees)[: np.count_nonzero(degrees)]
        long = ranked[lengths[ranked] >= self.telling_length]
        return long if len(long) else ranked

    @property
    def telling_length(self) -> int:
        return min(SHORTEST_TELLING, int(np.median(self.graph.spellings.lengths)))

    @cached_property
    def summary(self) -> dict[str, Any]:
        graph, nodes = self.graph, len(self.graph.words)
        degrees = graph.degrees[graph.degrees > 0]
        sizes = np.bincount(graph.components, minlength=3)[1:]
        return {
            "nodes": nodes,
            "edges": graph.edge_count,
            "connected_nodes": len(degrees),
            "components": int(graph.components.max()),
            "largest_component": int(sizes[0]),
            "second_component": int(sizes[1]),
            "max_degree": int(graph.degrees.max()),
            "mean_degree": float(degrees.mean()) if len(degrees) else 0.0,
            "degree_variance": float(degrees.var()) if len(degrees) else 0.0,
            "density": 2 * graph.edge_count / max(nodes * (nodes - 1), 1),
            "cliques": len(self.cliques),
            "mean_length": float(graph.spellings.lengths.mean()),
            "information_correlation": self._correlation(self.information),
            "count_correlation": self._correlation(self.counts),
        }

    def _correlation(self, values: Floats | Ints | None) -> float | None:
        degrees = self.graph.degrees
        if values is None or not np.ptp(values.astype(np.float32)) or not np.ptp(degrees):
            return None
        return float(np.corrcoef(degrees, values)[0, 1])
