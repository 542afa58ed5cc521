"""`keywords`: one ranking of a text's words, by any of five scores."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

import numpy as np

from textropy.analyses.keywords import charts, gaps
from textropy.analyses.keywords.content import content_likeness
from textropy.analyses.keywords.entropy import entropy_scores
from textropy.analyses.keywords.scales import FEWEST_WORDS, curve_of
from textropy.analysis import analysis
from textropy.errors import InputError, TooShortError
from textropy.lazy import pd
from textropy.numerics.arrays import Floats, Ints, best_first
from textropy.numerics.partition import EqualParts
from textropy.numerics.significance import FALSE_DISCOVERY_RATE, q_values
from textropy.options import Positive, Range
from textropy.render.html import Exhibit
from textropy.render.wording import counted, quoted
from textropy.result import Result
from textropy.text import Text, Tokens

Method = Literal["auto", "information", "entropy", "burstiness", "clustering"]

# Below about this length, frequency says more about a content word than its bursts do.
SHORT_TEXT = 2000


@analysis
def keywords(
    text: Text,
    *,
    method: Method = "auto",
    top: Positive = 30,
    parts: Annotated[int, Range(2)] | None = None,
) -> Result:
    """Rank the words that a text is about, with no stop list or reference corpus.

    Words that matter come in bursts, while grammar is spread evenly. A q_value under 0.05 means
    that a word is more clustered than shuffling would make it: of such words, at most 5% are
    expected to be flukes.

    The text is cut into equal parts, at the scale where its words tell most about their part.
    "information" is a word's share of that information (Montemurro and Zanette 2010). "auto" weighs
    it, and in short texts the word's frequency, by how much the word behaves like a content word.
    "entropy" follows Herrera and Pury (2008), "burstiness" Goh and Barabási (2008), and
    "clustering" Carpena et al. (2009). False-discovery rates follow Benjamini and Hochberg (1995).
    Ties go by code point.

    Args:
        method: How to score a word.
        top: How many words to list.
        parts: Cut the text into this many equal parts. By default the most informative number is
            searched for, and "entropy" uses the text's own sections if it has any.
    """
    ranking = Ranking(text, parts)
    words, cut = ranking.words, ranking.cut
    scores = ranking.scores(method)
    best = ranking.best(method, top)
    if not len(best):
        raise TooShortError(
            f"No word of {text.name} recurs often enough for the method “{method}”. "
            "Use a longer text."
        )
    significant = int((ranking.q_values < FALSE_DISCOVERY_RATE).sum())
    table = pd.DataFrame(
        {
            "word": words.vocabulary[best],
            "score": scores[best],
            "count": words.counts[best],
            "q_value": ranking.q_values[best],
        }
    )
    drawn = {"positions": charts.positions(words, best, text.unit("words"))}
    if (words.counts >= gaps.FEWEST_FOR_BURSTINESS).sum() > 2:
        drawn["burstiness"] = charts.burstiness_against_information(words, cut, best)
        drawn["shuffled"] = charts.burstiness_against_shuffled(words)
    by_sections = method == "entropy" and ranking.has_own_parts
    hedge = "No word clusters beyond chance, so these are only hints:"
    lead = "Its leading keywords are" if significant else hedge
    return Result(
        findings=[
            f"{lead} {quoted(table.word[:8])}.",
            f"In {cut.parts:,} parts of {cut.scale:,} words, chance does not explain the "
            f"clustering of {counted(significant, 'word')}.",
        ],
        summary={"tokens": len(words), "scale": cut.scale, "significant": significant},
        tables={"keywords": table},
        charts=drawn,
        exhibits=[
            Exhibit("Keywords in context", "passages.html", lambda: text.examples(best[:50]))
        ],
        settings={"parts": "sections" if by_sections else cut.parts},
    )


@dataclass
class Ranking:
    """The scores of one text's words. Other families take their keywords from here."""

    text: Text
    parts: int | None = None

    def __post_init__(self) -> None:
        self.words: Tokens = self.text.require(FEWEST_WORDS, "keywords")
        if self.parts and self.parts > len(self.words) // 2:
            raise InputError(
                f"{self.text.name} has {len(self.words):,} words, too few for {self.parts:,} "
                f"parts. Give --parts {len(self.words) // 2:,} or less."
            )
        self._scores: dict[Method, Floats] = {}

    @cached_property
    def cut(self) -> EqualParts:
        return (
            EqualParts(self.words.by_type, self.parts) if self.parts else curve_of(self.words).peak
        )

    @property
    def has_own_parts(self) -> bool:
        return not self.parts and len(np.unique(self.words.section_bounds)) > 2

    @cached_property
    def q_values(self) -> Floats:
        """A word seen once cannot cluster, so it is not counted among the tests."""
        tested = self.cut.counts > 1
        rates = np.ones(len(tested))
        rates[tested] = q_values(self.cut.p_values[tested])
        return rates

    def best(self, method: Method, top: int) -> Ints:
        fewest = gaps.FEWEST_FOR_BURSTINESS if method == "burstiness" else 2
        scores = self.scores(method)
        ranked = np.flatnonzero((self.words.counts >= fewest) & ((scores > 0) | (method != "auto")))
        # Equal scores can differ in their last bits, which must not break the tie.
        return ranked[best_first(scores[ranked].astype(np.float32))[:top]]

    def scores(self, method: Method) -> Floats:
        if method not in self._scores:
            self._scores[method] = self._scored(method)
        return self._scores[method]

    def _scored(self, method: Method) -> Floats:
        words = self.words
        match method:
            case "information":
                return self.cut.information
            case "burstiness":
                return gaps.burstiness(words.by_type)
            case "clustering":
                return gaps.clustering(words.by_type)
            case "entropy" if self.has_own_parts:
                return entropy_scores(words.by_type, np.unique(words.section_bounds))
            case "entropy":
                bounds = np.arange(self.cut.parts + 1) * len(words) // self.cut.parts
                return entropy_scores(words.by_type, bounds)
        bits_each = np.maximum(self.cut.information, 0) * len(words) / words.counts
        weight = bits_each / (bits_each + 1) + SHORT_TEXT / len(words)
        return words.counts * weight * content_likeness(self.text)
