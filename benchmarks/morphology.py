"""The default morphology: boundary F1, speed and memory. `--fit` prints the vote's weights.

The words on the gold's odd lines are for fitting, and those on its even lines for scoring.
"""

import sys
from collections import Counter, defaultdict
from itertools import accumulate

import numpy as np
from timing import alone, data, generated_words, seconds, show

from textropy.morphs.auto import Auto
from textropy.morphs.evidence import Evidence
from textropy.morphs.graphemes import may_cut
from textropy.morphs.lattice import Letters

MORFESSOR = {"eng": 0.655, "ces": 0.471, "hun": 0.641}
FITTING, SCORING = 0, 1
ALL = "all"
SIZES = {ALL: slice(None), "commonest 5,000": slice(5000), "every sixth": slice(None, None, 6)}
# F1 is highest when cuts somewhat less likely than not are made too.
THRESHOLD = 0.4


def rows(language, name):
    text = (data() / "morphology" / language / name).read_text("utf-8")
    return [line.split("\t") for line in text.splitlines()]


def word_counts(language, types=ALL, step=1):
    return {word[::step]: int(count) for word, count in rows(language, "words.tsv")[SIZES[types]]}


def cuts(morphs):
    return set(accumulate(map(len, morphs[:-1])))


def gold(language, half, step=1):
    return {
        word[::step]: [cuts(option.split()) for option in options[::step].split(" ,"[::-step])]
        for word, options in rows(language, "gold.tsv")[half::2]
    }


def parsed(counts):
    words = sorted(counts)
    model = Auto.learn(words, np.array([counts[word] for word in words]))
    return dict(zip(words, model.parse(words), strict=True))


def f1(answers, guesses):
    hits = size = 0
    for word in answers.keys() & guesses.keys():
        guess = guesses[word]
        best = max(
            answers[word],
            key=lambda g: (len(g & guess) / max(len(g) + len(guess), 1), -len(g ^ guess)),
        )
        hits, size = hits + len(best & guess), size + len(best) + len(guess)
    return 2 * hits / size


def score(counts, answers):
    return f1(answers, {word: cuts(parse.morphs) for word, parse in parsed(counts).items()})


def examples(language, types):
    """The signs at every gap, each word's gaps, and 9,000 labelled gaps."""
    words = sorted(word_counts(language, types))
    letters, signs = Letters(words), defaultdict(float)
    for name, values in Evidence(letters, len(words), may_cut(words)).signs():
        signs[name] += values
    starts, answers, labels = (
        dict(zip(words, letters.starts[:-1], strict=True)),
        gold(language, FITTING),
        [],
    )
    for word in sorted(answers.keys() & starts.keys()):
        chance = signs["chance"][starts[word] :]
        best = max(answers[word], key=lambda g: sum(chance[i] - 0.3 for i in g))
        labels += [(starts[word] + i, i in best) for i in range(1, len(word))]
    places, cut = np.random.default_rng(0).permutation(labels)[:9000].T
    return list(signs), np.column_stack(list(signs.values())), starts, places, cut


def fit():
    from sklearn.linear_model import LogisticRegression

    sets = {(code, types): examples(code, types) for code in MORFESSOR for types in SIZES}

    def fitted(without=None):
        chosen = [found for (code, _), found in sets.items() if code != without]
        x = np.vstack([signs[places] for _, signs, _, places, _ in chosen])
        y = np.concatenate([found[-1] for found in chosen])
        return LogisticRegression(solver="newton-cholesky").fit(x, y)

    model, names = fitted(), sets["eng", ALL][0]
    print(f"BIAS = {model.intercept_[0] - np.log(THRESHOLD / (1 - THRESHOLD)):.3f}")
    print("WEIGHTS =", dict(zip(names, model.coef_[0].round(3).tolist(), strict=True)))
    for code in MORFESSOR:
        _, signs, starts, _, _ = sets[code, ALL]
        cut = fitted(without=code).predict_proba(signs)[:, 1] > THRESHOLD
        guesses = {w: {i for i in range(1, len(w)) if cut[at + i]} for w, at in starts.items()}
        show(f"{code}, weights from the other languages", f1(gold(code, SCORING), guesses))


def many_types():
    words = set(generated_words(2_000_000))
    endings = ("", "s", "ed", "ing", "ation", "ers", "ly", "ness")
    forms = sorted({word + ending for word in words for ending in endings})
    assert len(forms) >= 500_000
    parsed(dict.fromkeys(forms[:500_000], 1))


def main():
    scores = []
    for code, floor in MORFESSOR.items():
        counts, answers = word_counts(code), gold(code, SCORING)
        scores.append(score(counts, answers))
        show(f"{code} F1", scores[-1], ">=", floor)
        show("  written backwards", score(word_counts(code, step=-1), gold(code, SCORING, -1)))
        show("  all counts 1", score(dict.fromkeys(counts, 1), answers))
        for types in list(SIZES)[1:]:
            show(f"  {types}", score(word_counts(code, types), answers))
    show("mean F1", np.mean(scores), ">=", 0.75)
    english, running = word_counts("eng"), Counter(generated_words(500_000))
    show("seconds, English list", seconds(lambda: parsed(english)))
    show("seconds, 500,000 running words", seconds(lambda: parsed(running), runs=1))
    took, size = alone(many_types)
    show("seconds, 500,000 types", took)
    show("GB, 500,000 types", size, "<=", 2)


if __name__ == "__main__":
    fit() if "--fit" in sys.argv else main()
