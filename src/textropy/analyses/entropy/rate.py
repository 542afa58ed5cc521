"""`entropy`: the bits that a symbol carries, by any of six estimators."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal, get_args

import numpy as np

from textropy.analyses.entropy import charts
from textropy.analyses.entropy.blocks import block_entropies, last_reliable
from textropy.analyses.entropy.compressors import compression_rates
from textropy.analyses.entropy.extrapolation import REACH, fitted_trend
from textropy.analyses.entropy.matches import match_rates
from textropy.analysis import analysis
from textropy.lazy import pd
from textropy.numerics.arrays import Floats, Ints
from textropy.numerics.context_model import code_lengths, suitable_order
from textropy.options import Range
from textropy.progress import track
from textropy.render.wording import counted
from textropy.result import Result
from textropy.text import Corpus, Text, Tokens

Method = Literal["context", "blocks", "match-lengths", "gzip", "bzip2", "xz", "all"]

FEWEST_SYMBOLS = 100


@analysis
def entropy(
    text: Text | Corpus,
    *,
    method: Method = "context",
    order: Annotated[int, Range(0, 32)] | None = None,
) -> Result:
    """Measure how hard each character is to predict from those before it, in bits.

    A bit is one yes-or-no question: the fewer it takes to guess the next symbol, the more
    predictable the text. The figure falls as a text gets longer, so compare texts at one length on
    the curve, and only in the same script. Give --tokens words for bits a word.

    "context" is the code length of an adaptive model that blends contexts of every length from
    zero up, with Kneser and Ney's (1995) counts and weights learnt as it reads (Orseau et al.
    2017). Like the compressors, it bounds the entropy rate from above, given the list of symbols.
    "blocks" is the conditional entropy at the longest well-sampled block, with Grassberger's (2003)
    correction. "match-lengths" follows Kontoyiannis et al. (1998). The extrapolation is a stretched
    exponential (Takahira et al. 2016). The texts of a corpus are read one after another.

    Args:
        method: How to estimate the entropy rate; "all" sets the methods side by side.
        order: The longest context, in symbols, for "context" and "blocks". By default about 8
            letters, 4 words or 16 bases.
    """
    tokens = text.require(FEWEST_SYMBOLS, "entropy", "characters")
    symbol = text.unit("characters").removesuffix("s")
    estimator = Estimator(tokens, suitable_order(tokens.counts) if order is None else order)
    methods = get_args(Method)[:-1] if method == "all" else (method,)
    curves = {name: estimator.curve(name) for name in methods}
    points = pd.concat(
        [
            pd.DataFrame({"method": name, "length": lengths, "bits_per_symbol": rates})
            for name, (lengths, rates) in curves.items()
        ],
        ignore_index=True,
    )
    leading = methods[0]
    bits = float(curves[leading][1][-1])
    trend = fitted_trend(*curves[leading]) if leading == "context" else None
    shares = tokens.counts / len(tokens)
    alone = float((shares * np.log2(1 / shares)).sum())

    findings = [headline(bits, alone, symbol, leading)]
    summary = {
        "bits_per_symbol": bits,
        "bits_without_context": alone,
        "symbols": len(tokens),
        "alphabet": len(tokens.vocabulary),
    }
    tables, drawn, notes = {"curve": points}, {"curve": charts.curve(points, trend, symbol)}, []
    if trend:
        further = float(trend(np.array(REACH * len(tokens))))
        summary["bits_at_ten_times_the_length"] = further
        findings.append(
            f"If the trend held, a text ten times as long would come to about {further:.1f} bits."
        )
    if "blocks" in methods:
        tables = {"blocks": estimator.blocks, **tables}
        drawn["blocks"] = charts.conditional(estimator.blocks, symbol)
        if not estimator.blocks.reliable.all():
            shortest = counted(estimator.blocks.reliable.sum() + 1, symbol)
            notes.append(f"The text is too short to measure blocks of {shortest} or more.")
    if method == "all":
        tables = {
            "methods": points.drop_duplicates("method", keep="last", ignore_index=True)
        } | tables
    if "match-lengths" in methods:
        notes.append("Match lengths converge slowly, and can be far too low for a large alphabet.")
    if symbol == "word":
        notes.append("Words count as whole symbols: the bits do not cover spelling a new one.")
    return Result(
        findings=findings,
        summary=summary,
        tables=tables,
        charts=drawn,
        notes=notes,
        settings={"order": estimator.order if {"context", "blocks"} & set(methods) else None},
    )


def headline(bits: float, alone: float, symbol: str, method: str) -> str:
    each = "Each" if method == "context" else f"By {method.replace('-', ' ')}, each"
    opening = f"{each} {symbol} carries {bits:.2f} bits"
    if not alone:
        return f"The text is one {symbol} repeated, so there is nothing to guess."
    if bits > 0.99 * alone:
        return f"{opening}: at this length, the method gets no help from what comes before."
    return (
        f"{opening}: knowing what comes before removes {1 - bits / alone:.0%} of the "
        f"{alone:.2f} bits that it takes to guess a {symbol} alone."
    )


@dataclass
class Estimator:
    tokens: Tokens
    order: int

    @cached_property
    def blocks(self) -> pd.DataFrame:
        return block_entropies(self.tokens.ids, self.order + 1)

    def openings(self, each_doubling: int) -> Ints:
        """Round lengths, the same for every text so that curves can be compared; then the whole."""
        lengths = 1000 * 2 ** (np.arange(-3 * each_doubling, 22 * each_doubling) / each_doubling)
        rounded = np.array([int(float(f"{length:.3g}")) for length in lengths])
        return np.append(rounded[rounded < len(self.tokens)], len(self.tokens))

    def curve(self, method: str) -> tuple[Ints, Floats]:
        ids, fine, coarse = self.tokens.ids, self.openings(2), self.openings(1)
        match method:
            case "context":
                bits = code_lengths(ids, len(self.tokens.vocabulary), self.order)
                sums = [bits[start:end].sum(dtype=float) for start, end in pairwise([0, *fine])]
                return fine, np.cumsum(sums) / fine
            case "match-lengths":
                return fine, match_rates(ids, fine)
            case "blocks":
                lengths = track(coarse[:-1].tolist(), "Counting blocks")
                tables = [*(block_entropies(ids[:n], self.order + 1) for n in lengths), self.blocks]
                return coarse, np.array([last_reliable(t).conditional_entropy for t in tables])
        return coarse, compression_rates(ids, coarse, method)
