"""What capitals and punctuation say of words."""

from typing import NamedTuple

import numpy as np

from textropy.numerics.arrays import Bools, Floats
from textropy.text.tokens import Tokens

# German has about a fifth of its words in capitals, and no other language half as many.
CAPITALISES_NOUNS = 0.13


class Typography(NamedTuple):
    """What the words view forgets of each word."""

    capitalised: Bools
    before_punctuation: Bools

    @property
    def mid_sentence(self) -> Bools:
        return ~np.roll(self.before_punctuation, 1)

    def name_shares(self, words: Tokens) -> Floats:
        """For each type, about the share of capitals where no punctuation calls for one."""
        inside, size = self.mid_sentence, len(words.counts)
        capitals = np.bincount(words.ids[self.capitalised & inside], minlength=size)
        return capitals / (np.bincount(words.ids[inside], minlength=size) + 1)

    def names(self, words: Tokens) -> Bools:
        """The types that are hardly ever in lower case. None are, where all nouns have capitals."""
        inside = self.mid_sentence
        if (self.capitalised & inside).sum() > CAPITALISES_NOUNS * inside.sum():
            return np.zeros(len(words.counts), bool)
        capitals = np.bincount(words.ids[self.capitalised], minlength=len(words.counts))
        return (capitals >= 0.9 * words.counts) & (self.name_shares(words) > 0)
