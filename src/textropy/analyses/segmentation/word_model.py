"""Each word is predicted from the one before it, and new words from their spelling.

Words live in a hashed trie and are known by their slot. Pairs of words, and pairs of letters in
the lexicon, are counted in hash tables. Each level counts the different things seen at the level
above (Kneser and Ney 1995). A piece of text is taken out of the counts, cut anew, and put back.
"""

from typing import cast

import numpy as np

from textropy.jit import in_place
from textropy.numerics.arrays import Bools, Floats, Ints

# The discount and the strength of each level's smoothing.
PAIRS, WORDS, SPELLING = (0.95, 200.0), (0.7, 500.0), (0.85, 500.0)
NOVELTY = 5.0

# A table's columns: the key, its uses, different items after and before, and a grand total.
KEY, USES, AFTER, BEFORE, TOTAL = range(5)
# Two reserved rows and two changes. As plain integers, each would compile its own kernels.
EDGE, UNKNOWN, IN, OUT = cast("list[int]", np.array([0, 1, 1, -1]))

Model = tuple[Ints, Ints, Ints, Ints]
Workspace = tuple[Ints, Floats, Floats, Floats, Floats]


def empty_model(length: int, symbols: int) -> Model:
    """Room for two cuttings of a text, which is what a sweep meets. Letters are numbered from 1."""
    most = 2 * length + 4
    shapes = (most * 5 // 4, 5), (2 * most, 2), (symbols, 5), (2 * min(symbols**2, 2 * most), 2)
    return cast("Model", tuple(np.zeros(shape, np.int64) for shape in shapes))


def workspace(longest_piece: int, lengths: int) -> Workspace:
    shape = longest_piece + 1, lengths
    by_gap, by_length = np.zeros(longest_piece + 1), np.zeros(lengths + 1)
    return np.zeros(shape, np.int64), np.zeros(shape), np.zeros(shape), by_gap, by_length


@in_place
def _slot(table: Ints, key: int) -> int:
    """Where a positive key is, or would be put."""
    mixed = (np.uint64(key) * np.uint64(0x9E3779B97F4A7C15)) >> np.uint64(32)
    slot = 2 + np.int64((mixed * np.uint64(len(table) - 2)) >> np.uint64(32))
    while table[slot, KEY] != key and table[slot, KEY] != 0:
        slot = slot + 1 if slot + 1 < len(table) else np.int64(2)
    return int(slot)


@in_place
def _link(items: Ints, links: Ints, first: int, second: int, change: int) -> bool:
    """Count a pair in or out, and tell whether its second item has entered or left the model."""
    key = first * len(items) + second + 1
    slot = _slot(links, key)
    links[slot, KEY] = key
    links[slot, USES] += change
    items[first, USES] += change
    turning = max(change, 0)
    if links[slot, USES] != turning:
        return False
    items[first, AFTER] += change
    items[second, BEFORE] += change
    items[EDGE, TOTAL] += change
    return bool(items[second, BEFORE] == turning)


@in_place
def _count(ids: Ints, cuts: Bools, model: Model, change: int) -> None:
    words, pairs, letters, joins = model
    previous = word = first = EDGE
    for at in range(len(ids)):
        key = word * len(letters) + ids[at]
        word = _slot(words, key)
        words[word, KEY] = key
        if cuts[at + 1]:
            if _link(words, pairs, previous, word, change):
                words[UNKNOWN, TOTAL] += change
                letter = EDGE
                for place in range(first, at + 1):
                    _link(letters, joins, letter, ids[place], change)
                    letter = ids[place]
                _link(letters, joins, letter, EDGE, change)
            previous, word, first = word, EDGE, at + 1
    _link(words, pairs, previous, EDGE, change)


@in_place
def _seen(items: Ints, links: Ints, first: int, second: int, level: tuple[float, float]) -> float:
    """The chance of `second` after `first` that rests on having seen them together."""
    seen = links[_slot(links, first * len(items) + second + 1), USES]
    return float(max(seen - level[0], 0.0) / (items[first, USES] + level[1]))


@in_place
def _spare(items: Ints, first: int, level: tuple[float, float]) -> float:
    """The chance after `first` that is left for the level below to share out."""
    return float((level[1] + level[0] * items[first, AFTER]) / (items[first, USES] + level[1]))


@in_place
def _spelling(letters: Ints, joins: Ints, first: int, second: int) -> float:
    alone = (letters[second, BEFORE] + 1) / (letters[EDGE, TOTAL] + len(letters))
    seen = _seen(letters, joins, first, second, SPELLING)
    return float(seen + _spare(letters, first, SPELLING) * alone)


@in_place
def count_in(pieces: Ints, ids: Ints, cuts: Bools, model: Model) -> None:
    for piece in range(len(pieces)):
        start, end = pieces[piece, 0], pieces[piece, 1]
        _count(ids[start:end], cuts[start:], model, IN)


@in_place
def cut_anew(
    pieces: Ints, ids: Ints, cuts: Bools, odds: Floats, brevity: Floats, draws: Floats,
    model: Model, learning: bool, room: Workspace,
) -> None:  # fmt: skip
    """Unless it is `learning`, the model is only read, and so threads can share it."""
    names, alone, reach, by_gap, by_length = room
    for piece in range(len(pieces)):
        start, end = pieces[piece, 0], pieces[piece, 1]
        letters, gaps = ids[start:end], cuts[start : end + 1]
        if learning:
            _count(letters, gaps, model, OUT)
        _candidates(letters, model, names, alone)
        _forwards(odds[start : end + 1], brevity, model, names, alone, reach, by_gap, by_length)
        _backwards(gaps, draws[start:], model, names, alone, reach, by_length)
        if learning:
            _count(letters, gaps, model, IN)


@in_place
def _candidates(ids: Ints, model: Model, names: Ints, alone: Floats) -> None:
    """Name each possible word and give its chance out of context, by its end and its length."""
    words, _, letters, joins = model
    discount, strength = WORDS
    total = words[EDGE, TOTAL] + strength
    novel = NOVELTY * (strength + discount * words[UNKNOWN, TOTAL]) / total
    # Until a word is complete, `alone` holds the chance of its letters so far.
    for end in range(1, len(ids) + 1):
        letter = ids[end - 1]
        onward = _spelling(letters, joins, ids[max(end - 2, 0)], letter)
        alone[end, 1] = novel * _spelling(letters, joins, EDGE, letter)
        for length in range(1, min(end + 1, names.shape[1])):
            word = names[end - 1, length - 1]
            if word != UNKNOWN:
                word = _slot(words, word * len(letters) + letter)
                word = word if words[word, KEY] else UNKNOWN
            names[end, length] = word
            if length > 1:
                alone[end, length] = alone[end - 1, length - 1] * onward
    for end in range(1, len(ids) + 1):
        stop = _spelling(letters, joins, ids[end - 1], EDGE)
        for length in range(1, min(end + 1, names.shape[1])):
            known = max(words[names[end, length], BEFORE] - discount, 0.0) / total
            alone[end, length] = alone[end, length] * stop + known
    alone[len(ids), 0] = (words[EDGE, BEFORE] + 1) / total


@in_place
def _forwards(
    odds: Floats, brevity: Floats, model: Model, names: Ints, alone: Floats, reach: Floats,
    spare: Floats, scale: Floats,
) -> None:  # fmt: skip
    """For each gap, how likely each length is for the word that ends there."""
    words, pairs, _, _ = model
    reach[0, 0], scale[1], spare[0] = 1, 1, _spare(words, EDGE, PAIRS)
    for end in range(1, len(odds)):
        longest, total = min(end, len(brevity) - 1), 0.0
        for length in range(1, longest + 1):
            start, word = end - length, names[end, length]
            chance = spare[start] * alone[end, length]
            if words[word, BEFORE]:
                for before in range(min(start, 1), min(start + 1, len(brevity))):
                    if words[names[start, before], USES]:
                        seen = _seen(words, pairs, names[start, before], word, PAIRS)
                        chance += reach[start, before] * seen
            reach[end, length] = chance * scale[length] * brevity[length] * odds[end]
            total += reach[end, length]
        spare[end] = 0
        for length in range(longest, 0, -1):
            reach[end, length] /= total
            scale[length + 1] = scale[length] / total
            spare[end] += reach[end, length] * _spare(words, names[end, length], PAIRS)


@in_place
def _backwards(
    cuts: Bools, draws: Floats, model: Model, names: Ints, alone: Floats, reach: Floats,
    weights: Floats,
) -> None:  # fmt: skip
    """Draw the words from last to first. Without `draws`, take the likeliest each time."""
    words, pairs, _, _ = model
    end = len(cuts) - 1
    following, otherwise = names[end, 0], alone[end, 0]
    while end > 0:
        longest, total, chosen = min(end, names.shape[1] - 1), 0.0, 1
        for length in range(1, longest + 1):
            word = names[end, length]
            chance = _spare(words, word, PAIRS) * otherwise
            if words[word, USES]:
                chance += _seen(words, pairs, word, following, PAIRS)
            weights[length] = reach[end, length] * chance
            total += weights[length]
            if weights[length] > weights[chosen]:
                chosen = length
        if len(draws):
            chosen, left = 1, draws[end] * total
            while chosen < longest and left > weights[chosen]:
                chosen, left = chosen + 1, left - weights[chosen]
        for inside in range(end - chosen + 1, end):
            cuts[inside] = False
        following, otherwise = names[end, chosen], alone[end, chosen]
        end -= chosen
        cuts[end] = True
