"""`vocabulary`: how the vocabulary grows, and which law describes it."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from textropy.analyses.vocabulary import charts
from textropy.analyses.vocabulary.classical import Heaps, ZipfMandelbrot
from textropy.analyses.vocabulary.models import UPPER_BOUNDS, Fit, fit_models
from textropy.analyses.vocabulary.ranks import RankTransform
from textropy.analyses.vocabulary.urn import Spectrum
from textropy.analysis import analysis
from textropy.errors import TooShortError
from textropy.lazy import pd
from textropy.numerics.arrays import Floats
from textropy.result import Result
from textropy.text import Corpus, Text, Tokens

FEWEST_WORDS = 100
GRID_RATIO = 1.1


@analysis
def vocabulary(text: Text | Corpus) -> Result:
    """Fit laws to the growth of a vocabulary, from a text or a frequency list.

    The hapax rate is the share of the vocabulary seen only once: the higher it is, the faster new
    words still come. The model with the smallest rms, its typical error in types, fits best.

    The urn model gives the types and hapaxes to expect in a random sample of each length.
    Dębowski's (2023) models of the hapax rate are fitted to those types by least squares, and their
    spectra follow from the fit. Zipf and Mandelbrot's law is fitted by maximum likelihood, and
    Heaps's as a straight line in logarithms.
    """
    spectrum = Spectrum.of(text.lexicon(FEWEST_WORDS, "vocabulary laws").counts)
    if spectrum.size in (1, spectrum.tokens):
        raise TooShortError(
            f"Vocabulary laws need some words that differ and some that recur, which {text.name} "
            "lacks. Give running text, or a list with counts."
        )
    grid = GRID_RATIO ** np.arange(np.ceil(np.log(spectrum.tokens) / np.log(GRID_RATIO)))
    fits = fit_models(grid, spectrum.expected_types(grid))
    heaps, zipf = Heaps.fit(grid, spectrum.expected_types(grid)), ZipfMandelbrot.fit(spectrum)
    best = min(fits, key=lambda fit: fit.rms)

    lengths = np.unique(np.append(grid.round(), spectrum.tokens))
    growth, rates = curves(spectrum, fits, lengths, None if text.is_word_list else text.words)
    growth["heaps"] = heaps.types(lengths)
    ranks, spectra = by_frequency(spectrum, fits)
    ranks["zipf-mandelbrot"] = np.minimum(zipf.ranks(spectrum.frequencies), spectrum.size)
    rate, turn = spectrum.hapaxes / spectrum.size, upturn(spectrum, lengths, rates.urn.to_numpy())
    stopped = [fit.name for fit in fits if not fit.converged]
    stopped += [] if zipf.converged else ["Zipf-Mandelbrot"]
    return Result(
        findings=[
            f"Of its {spectrum.size:,} different words, {rate:.0%} occur only once. The "
            f"{best.name} model describes their growth best, and {outlook(best)}.",
            f"Its typical error is {best.rms:,.1f} types. Heaps's exponent is "
            f"{heaps.exponent:.2f}, and Zipf and Mandelbrot's {zipf.exponent:.2f}.",
            *([UPTURN.format(turn)] if turn else []),
        ],
        summary={
            **{"tokens": spectrum.tokens, "types": spectrum.size, "hapaxes": spectrum.hapaxes},
            **{"best_model": best.name, "upturn_at": turn},
        },
        tables={
            "models": model_table(fits),
            "classical": pd.DataFrame(
                [{"law": "heaps", **vars(heaps)}, {"law": "zipf-mandelbrot", **vars(zipf)}],
                columns=["law", "factor", "exponent", "offset"],
            ),
            **{"growth": growth, "hapax_rate": rates, "spectrum": spectra, "ranks": ranks},
        },
        charts=charts.laws(rates, growth, ranks),
        notes=[
            *([NO_HAPAXES] if not spectrum.hapaxes else []),
            *(f"The {name} fit did not converge: do not rely on it." for name in stopped),
            *(
                f"The {fit.name} model's spectrum turns negative at frequency "
                f"{spectra.frequency[spectra[fit.name] < -1e-9].iloc[0]:,}: it is no valid "
                "distribution."
                for fit in fits
                if (spectra[fit.name] < -1e-9).any()
            ),
        ],
    )


NO_HAPAXES = "No word occurs just once. If rare words were cut from a list, these fits mislead."
UPTURN = (
    "The hapax rate turns upward after about {:,} words. That points to a second regime, such as "
    "names and numbers in a large corpus, or to noise, such as scanning errors."
)


def outlook(fit: Fit) -> str:
    if np.isfinite(fit.limit):
        return f"implies a finite vocabulary of about {float(f'{fit.limit:.2g}'):,.0f} words"
    return "implies that new words never run out"


def model_table(fits: list[Fit]) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "model": fit.name,
            **{name: round(fit.parameters.get(name, np.nan), 6) for name in UPPER_BOUNDS},
            "rms": fit.rms,
            "finite": bool(np.isfinite(fit.limit)),
            "limit": fit.limit,
            "converged": fit.converged,
        }
        for fit in fits
    )


def curves(
    spectrum: Spectrum, fits: list[Fit], lengths: Floats, words: Tokens | None
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Types and hapax rate at each length: while reading, in the urn, and by each model."""
    growth: dict[str, ArrayLike] = {}
    rates: dict[str, ArrayLike] = {}
    if words is not None:
        firsts = words.type_bounds[:-1]
        seen, repeated = (
            np.searchsorted(np.sort(words.positions[places]), lengths)
            for places in (firsts, firsts[words.counts > 1] + 1)
        )
        growth["observed"], rates["observed"] = seen, 1 - repeated / seen
    types = spectrum.expected_types(lengths)
    growth["urn"], rates["urn"] = types, spectrum.expected_hapaxes(lengths) / types
    growth |= {fit.name: fit.types(lengths) for fit in fits}
    rates |= {fit.name: fit.hapax_rate(lengths) for fit in fits}
    axis = {"length": lengths.astype(np.int64)}
    return pd.DataFrame(axis | growth), pd.DataFrame(axis | rates)


def by_frequency(spectrum: Spectrum, fits: list[Fit]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The words that occur at least, and exactly, so often."""
    transform, length = RankTransform(spectrum.frequencies), spectrum.tokens
    ranks = {fit.name: transform.ranks(fit, length) for fit in fits}
    spectra = {fit.name: transform.spectrum(fit, length) for fit in fits}
    return (
        pd.DataFrame({"frequency": spectrum.frequencies, "observed": spectrum.ranks, **ranks}),
        pd.DataFrame({"frequency": spectrum.frequencies, "observed": spectrum.types, **spectra}),
    )


def upturn(spectrum: Spectrum, lengths: Floats, rates: Floats) -> int | None:
    """The length of the lowest rate, if the rate then rises by over two standard errors."""
    lowest, rate = rates.argmin(), rates[-1]
    error = np.sqrt(rate * (1 - rate) / spectrum.size)
    return int(lengths[lowest]) if rate - rates[lowest] > 2 * error else None
