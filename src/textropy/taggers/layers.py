"""What an annotated file says of its tokens."""

from dataclasses import dataclass

from textropy.numerics.arrays import Ints, Strings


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
