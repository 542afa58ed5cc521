"""What an annotated file says of its tokens."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from textropy.numerics.arrays import Ints, Strings, bounds_of


@dataclass(frozen=True, eq=False)
class Layers:
    """One entry for each token of the file, punctuation too.

    Attributes:
        starts: Where each token starts in the text's source.
        ends: Where each ends.
        lemmas: Dictionary forms, as written in the file; "_" where it gives none.
        tags: Universal parts of speech, likewise.
        sentence_bounds: The token at which each sentence begins, then the number of tokens.
    """

    starts: Ints
    ends: Ints
    lemmas: Strings
    tags: Strings
    sentence_bounds: Ints

    @classmethod
    def joined(cls, parts: Sequence[tuple["Layers", int]]) -> "Layers":
        """Layers end to end, each moved to where its source now begins."""
        firsts = bounds_of([len(part.starts) for part, _ in parts])
        sentences = (p.sentence_bounds[1:] + n for (p, _), n in zip(parts, firsts, strict=False))
        return cls(
            np.concatenate([part.starts + shift for part, shift in parts]),
            np.concatenate([part.ends + shift for part, shift in parts]),
            np.concatenate([part.lemmas for part, _ in parts]),
            np.concatenate([part.tags for part, _ in parts]),
            np.concatenate([[0], *sentences]),
        )
