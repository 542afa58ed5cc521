"""Where in the source each word of the suspect may come from."""

import numpy as np

from textropy.numerics.arrays import Ints, bounds_of, positions_by_value

MOST_PLACES = 6  # for each word, which keeps the work linear
PHRASES = (1, 2, 4, 8)  # each twice the last


def shared_numbers(suspect: Ints, source: Ints) -> Ints:
    """Both sequences end to end, with their values renumbered from 0."""
    return np.unique(np.concatenate((suspect, source)), return_inverse=True)[1]


def seeds(both: Ints, split: int) -> tuple[Ints, Ints, Ints]:
    """For each word before `split`, a first index and a count in the list of places after it.

    A word that is common in the source is looked up with the words that follow it.
    """
    firsts, counts = np.zeros((2, split), np.int64)
    places, listed = [], 0
    waiting, codes = np.arange(split), both
    for length in PHRASES:
        if length > 1:
            longer = codes * (len(both) + 1) + np.roll(codes, -(length // 2))
            codes = np.unique(longer, return_inverse=True)[1]
        uses = np.bincount(codes[split:], minlength=len(both))
        found = uses[codes[waiting]]
        rare = waiting[found <= MOST_PLACES]
        firsts[rare], counts[rare] = listed + bounds_of(uses)[codes[rare]], uses[codes[rare]]
        places.append(positions_by_value(codes[split:]))
        listed += len(both) - split
        waiting = waiting[found > MOST_PLACES]
        if not len(waiting):
            break
    # A phrase that the source repeats again and again is tried once, at its first place in each.
    once = waiting[np.unique(codes[waiting], return_index=True)[1]]
    firsts[once], counts[once] = listed - len(places[-1]) + bounds_of(uses)[codes[once]], 1
    return firsts, counts, np.concatenate(places).astype(np.int64)
