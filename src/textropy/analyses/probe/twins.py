"""Meaningless texts made from the words of a real one."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from textropy.numerics.arrays import Ints
from textropy.numerics.markov import markov_positions
from textropy.text import Tokens

LETTER_ORDER = 2
SEED_WORDS = 50
# Most alterations lead to a word that is already there, so more are needed than there are types.
ALTERATIONS_A_TYPE = 1.5
TRIES = 8


def shuffled(words: Tokens, rng: np.random.Generator) -> list[str]:
    return words.vocabulary[rng.permutation(words.ids)].tolist()


def word_chain(words: Tokens, rng: np.random.Generator) -> list[str]:
    """Each word follows the one before as often as it does in the text."""
    return words.vocabulary[words.ids[markov_positions(words.ids, 1, len(words), rng)]].tolist()


def letter_chain(words: Tokens, rng: np.random.Generator) -> list[str]:
    """Each letter or space follows the two before as often as it does in the text."""
    codes = letters_of(words)
    drawn = codes[markov_positions(codes, LETTER_ORDER, len(codes) * 11 // 10, rng)]
    return drawn.tobytes().decode("utf-32-le", "replace").split()[: len(words)]


def copy_and_alter(words: Tokens, rng: np.random.Generator) -> list[str]:
    """Each word copies an earlier one, likelier a recent one, and sometimes changes a letter.

    A change keeps to the text's own pairs of letters, and tends to its lengths of words.
    """
    pairs = {pair for word in words.vocabulary for pair in pairwise(f" {word} ")}
    made, models = shuffled(words, rng)[:SEED_WORDS], shuffled(words, rng)
    places = np.arange(SEED_WORDS, len(words))
    sources = places - (places ** rng.random(len(places))).astype(int)
    altered = rng.random(len(places)) < ALTERATIONS_A_TYPE * len(words.keys) / len(words)
    draws = iter(rng.random((altered.sum(), TRIES, 2)).tolist())
    for source, alters, model in zip(sources.tolist(), altered.tolist(), models, strict=False):
        word = made[source]
        if alters:
            tried = (changed(word, model, *draw) for draw in next(draws))
            word = next((new for new in tried if pairs.issuperset(pairwise(f" {new} "))), word)
        made.append(word)
    return made


def changed(word: str, model: str, where: float, which: float) -> str:
    """The word with a letter of the model added or put in, or one dropped, towards its length."""
    letter = model[int(which * len(model))] * (len(word) <= len(model))
    adds = len(word) < len(model)
    place = int(where * (len(word) + adds))
    return word[:place] + letter + word[place + (not adds) :]


def letters_of(words: Tokens) -> Ints:
    return np.frombuffer(" ".join(words.tolist()).encode("utf-32-le", "replace"), np.int32).copy()


TWINS: dict[str, Callable[[Tokens, np.random.Generator], list[str]]] = {
    "shuffled words": shuffled,
    "word chain": word_chain,
    "letter chain": letter_chain,
    "copy and alter": copy_and_alter,
}
