"""What the perceptron sees at each token: spelling, neighbours and the Markov model's opinion."""

import numpy as np

from textropy.numerics.arrays import Floats, Ints, row_numbers
from textropy.taggers.hmm import Hmm
from textropy.taggers.spelling import BEGINNING, ENDING, EXACT, KIND, LOWER, MIXER, SHAPE

GRADES = [0.03, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98]
FAMILIARITY = [1, 2, 4, 10]
# A feature joins traits of the tokens at these distances. Stored weights depend on this order.
TEMPLATES = [
    *([(name, 0)] for name in ("exact", "word", "shape", "first", "second", "options")),
    *([(f"ending{n}", 0)] for n in range(1, 6)),
    *([(f"beginning{n}", 0)] for n in range(1, 5)),
    *([("word", at)] for at in (-2, -1, 1, 2)),
    *([(name, at)] for name in ("ending2", "options", "shape") for at in (-1, 1)),
    [("guess", 0), ("familiarity", 0)],
    [("guess", 0), ("guess", 1)],
    [("guess", 1), ("guess", 2)],
    [("guess", -2), ("guess", -1)],
    [("guess", -1), ("options", 0), ("guess", 1)],
    [("word", 0), ("guess", 1)],
    [("word", 0), ("guess", -1)],
    [("word", 0), ("guess", 1), ("guess", 2)],
    [("word", -1), ("word", 0)],
    [("word", 0), ("word", 1)],
    [("kind", -1), ("kind", 0), ("kind", 1)],
    [("kind", 0), ("familiarity", 0), ("guess", -1)],
]


def evidence(hmm: Hmm, spelling: Ints, ids: Ints, bounds: Ints, rows: int) -> tuple[Ints, Floats]:
    """For each token, its features as rows of weights, and log2 P(tag | form)."""
    chances, seen = hmm.lexicon.chances(spelling)
    ranked = np.argsort(-chances, axis=1, kind="stable")[:, :3]
    grades = np.searchsorted(GRADES, np.take_along_axis(chances, ranked, 1))
    graded = (ranked + 1) * (len(GRADES) + 1) + grades
    traits = {
        "exact": spelling[:, EXACT],
        "word": spelling[:, LOWER],
        "shape": spelling[:, SHAPE],
        "kind": spelling[:, KIND],
        **{f"ending{n}": spelling[:, ENDING + n - 1] for n in range(1, 6)},
        **{f"beginning{n}": spelling[:, BEGINNING + n - 1] for n in range(1, 5)},
        "first": graded[:, 0],
        "second": graded[:, min(1, hmm.tag_count - 1)],
        "options": ((ranked + 1) * (grades > 1) << 16 * np.arange(ranked.shape[1])).sum(1),
        "familiarity": np.searchsorted(FAMILIARITY, seen, side="right"),
    }
    places = np.arange(len(ids)) + 2 * row_numbers(bounds) + 2
    padded = np.full(len(ids) + 2 * len(bounds), len(spelling))
    padded[places] = ids
    guesses = np.full(len(padded), -1)
    guesses[places] = hmm.decode(chances, ids, bounds)
    traits = {name: np.append(values, -1) for name, values in traits.items()}
    near = {distance: padded[places + distance] for distance in range(-2, 3)}
    features = np.empty((len(TEMPLATES), len(ids)), np.int32)
    for column, template in enumerate(TEMPLATES):
        key = np.full(len(ids), column + 1 << 40)
        for name, distance in template:
            key ^= guesses[places + distance] if name == "guess" else traits[name][near[distance]]
            key *= MIXER
            key ^= key >> 29
        features[column] = (key * MIXER >> 32) & (rows - 1)
    return np.ascontiguousarray(features.T), np.log2(chances + 1e-4).astype(np.float32)[ids]
