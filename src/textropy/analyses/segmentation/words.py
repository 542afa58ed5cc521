"""`segment`: words from an unspaced text, by either method."""

from __future__ import annotations

from typing import Literal

import numpy as np

from textropy.analyses.segmentation import charts
from textropy.analyses.segmentation.de_marcken import de_marcken
from textropy.analyses.segmentation.description import description_length
from textropy.analyses.segmentation.letters import Letters
from textropy.analyses.segmentation.neighbours import by_neighbours
from textropy.analysis import analysis
from textropy.errors import TooManyError, TooShortError
from textropy.lazy import pd
from textropy.options import Natural
from textropy.progress import announce
from textropy.render.wording import counted, quoted
from textropy.result import Result
from textropy.text import Text

MOST_CHARACTERS = {"auto": 30_000_000, "de-marcken": 10_000_000}
FEW_LETTERS = 10_000
# Spaced writing has a space every five to ten letters.
SPACED_BELOW = 12


@analysis
def segment(
    text: Text, *, method: Literal["auto", "de-marcken"] = "auto", seed: Natural = 0
) -> Result:
    """Find the words of a text written without spaces, in any script and with no dictionary.

    The words are learnt from the text alone, so a longer text is cut better. Expect mistakes: a
    common ending may be cut off, and a set phrase left whole. Spaces and line ends already there
    are kept as cuts. Save the result as .txt to use the spaced text in other analyses.

    "auto" starts from branching entropy (Harris 1955, Jin and Tanaka-Ishii 2006), and improves the
    cuts with a model of neighbouring words and of their spelling (after Goldwater et al. 2009 and
    Mochihashi et al. 2009). Of a long text, a million letters teach. "de-marcken" joins and drops
    entries to shorten the description of lexicon and text (de Marcken 1996); its entries are often
    phrases. Words of equal count are listed by code point.

    Args:
        method: How to learn the words.
        seed: Fixes the random choices of "auto".
    """
    letters = _letters(text, MOST_CHARACTERS[method])
    ids, edges = letters.ids, letters.edges
    cuts = by_neighbours(ids, edges, seed) if method == "auto" else de_marcken(ids, edges)
    cuts &= ~letters.in_numbers
    announce("Listing words")
    (types, vocabulary), lines = letters.words(cuts), letters.spaced(cuts)
    lexicon = pd.DataFrame({"word": vocabulary, "count": np.bincount(types)})
    lexicon["bits"] = np.log2(len(types) / lexicon["count"])
    lexicon = lexicon.sort_values(["count", "word"], ascending=[False, True], ignore_index=True)
    worded = description_length(ids, cuts, types)
    spelt = description_length(ids, np.ones_like(cuts), ids)
    parts = pd.DataFrame(
        {"part": list(worded), "words": worded.values(), "letters": spelt.values()}
    )
    bits, plain = sum(worded.values()), sum(spelt.values())
    commonest = [word for word in lexicon.word[:50] if any(map(str.isalnum, word))][:6]
    return Result(
        findings=[
            f"The text falls into {counted(len(types), 'word')}, {len(lexicon):,} different"
            + (f", led by {quoted(commonest)}." if commonest else "."),
            f"With this lexicon it is {1 - bits / plain:.0%} shorter than letter by letter."
            if bits < 0.99 * plain
            else "This lexicon saves no space over spelling letter by letter, so doubt the cuts.",
        ],
        summary={
            "letters": len(ids),
            "tokens": len(types),
            "types": len(lexicon),
            "description_bits": bits,
            "bits_per_letter": bits / len(ids),
        },
        tables={
            "lines": pd.DataFrame({"line": np.arange(len(lines)) + 1, "words": lines}),
            "lexicon": lexicon,
            "description": parts,
        },
        charts={"lexicon": charts.commonest(lexicon), "description": charts.description(parts)},
        exports={".txt": lambda: "".join(f"{line}\n" for line in lines).encode(errors="replace")},
        notes=_warnings(letters),
    )


def _letters(text: Text, most: int) -> Letters:
    if sum(section.end - section.start for section in text.sections) > most:
        raise TooManyError(
            f"{text.name} has over {most:,} characters, too many to segment at once. "
            "Divide it into several files."
        )
    announce("Reading letters")
    passages: list[list[int]] = []
    for section in text.sections:
        if passages and not text.source[passages[-1][1] : section.start].strip():
            passages[-1][1] = section.end
        else:
            passages.append([section.start, section.end])
    letters = Letters.of([line for a, b in passages for line in text.source[a:b].splitlines()])
    if not len(letters.ids):
        raise TooShortError(f"{text.name} has no letters to segment. Give a text.")
    return letters


def _warnings(letters: Letters) -> list[str]:
    notes = []
    if len(letters.ids) < FEW_LETTERS:
        notes.append(
            f"With only {counted(len(letters.ids), 'letter')} to learn from, cuts are guesses. "
            "Add more text in the same language."
        )
    if len(letters.ids) < SPACED_BELOW * letters.spaces:
        notes.append(
            "The text seems to have spaces between its words already. They were kept, and words "
            "were cut further. To study the parts of words, use morphology."
        )
    return notes
