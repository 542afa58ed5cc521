"""Dictionary forms: a treebank's own, a dictionary's, or guessed from words that end alike."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from textropy.errors import InputError
from textropy.progress import announce, track
from textropy.taggers.treebank import ABSENT

Change = tuple[int, str]
LAST_CHARACTER = "\U0010ffff"
LONGEST_ENDING, MOST_EXAMPLES = 8, 200
# How many times likelier a guess is if it is a lemma of the treebank.
ATTESTED = 30


def dictionaries() -> dict[str, str]:
    """Simplemma's name for each language that it has."""
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    others = {"no": "nb", "hr": "hbs", "sr": "hbs", "bs": "hbs"}
    return {code: code for code in SUPPORTED_LANGUAGES} | others


def dictionary_lemmas(words: Iterable[str], language: str) -> list[str]:
    """Simplemma's lemma for each word, or the word itself where it has none."""
    import simplemma

    if not (code := dictionaries().get(language)):
        raise InputError(
            f'There is no dictionary of lemmas for the language "{language}". Train a tagger on a '
            "treebank of it with train-tagger, and give that as --tagger. There are dictionaries "
            f"for: {', '.join(sorted(c for c in dictionaries() if len(c) == 2))}."
        )
    announce("Looking up lemmas")
    return [simplemma.lemmatize(word, code) if word.strip() else word for word in words]


class Endings:
    """How the words of one tag turn into their lemmas: letters to drop, and letters to add."""

    def __init__(self, lemmas: dict[str, str]) -> None:
        backwards = "\n".join(lemmas).lower()[::-1].split("\n")[::-1]
        self.lemmas = dict(zip(backwards, map(str.lower, lemmas.values()), strict=False))
        self.backwards = sorted(self.lemmas)
        self.attested = set(self.lemmas.values())
        capitals = [lemma[0].isupper() for form, lemma in lemmas.items() if form[0].isupper()]
        self.keeps_capitals = 2 * sum(capitals) > len(capitals)
        self.tallies: dict[str, Counter[Change]] = {}

    def longest_shared(self, ending: str) -> int:
        at = bisect_left(self.backwards, ending)
        return max(
            shared_start(ending, near) for near in self.backwards[max(at - 1, 0) : at + 1] or [""]
        )

    def tally(self, ending: str) -> Counter[Change]:
        if ending not in self.tallies:
            first = bisect_left(self.backwards, ending)
            last = bisect_left(self.backwards, ending + LAST_CHARACTER)
            alike = self.backwards[first : last : 1 + (last - first) // MOST_EXAMPLES]
            changes = (change_between(form[::-1], self.lemmas[form]) for form in alike)
            self.tallies[ending] = Counter(c for c in changes if c[0] <= len(ending) + 1)
        return self.tallies[ending]

    def guess(self, form: str, hints: Iterable[str]) -> str:
        """Longer endings count for more (Witten-Bell). Ties go to the first in the alphabet."""
        small, left = form.lower(), 1.0
        scores: defaultdict[str, float] = defaultdict(float)
        for size in range(self.longest_shared(small[: -LONGEST_ENDING - 1 : -1]), 0, -1):
            tally = self.tally(small[: -size - 1 : -1])
            total = tally.total() + len(tally)
            for (dropped, added), count in tally.items():
                if dropped <= size and (lemma := small[: len(small) - dropped] + added):
                    scores[lemma] += left * count / total
            left *= len(tally) / total if total else 1
        scores[small] += left
        for hint in hints:
            scores[hint.lower()] += 1 / ATTESTED
        best = max(sorted(scores), key=lambda s: scores[s] * ATTESTED ** (s in self.attested))
        if not self.keeps_capitals:
            return best
        shared = shared_start(small, best)
        return form[:shared] + best[shared:]


def shared_start(form: str, lemma: str) -> int:
    size = 0
    for ours, theirs in zip(form, lemma, strict=False):
        if ours != theirs:
            break
        size += 1
    return size


def change_between(form: str, lemma: str) -> Change:
    if form.startswith(lemma):
        return len(form) - len(lemma), ""
    shared = shared_start(form, lemma)
    return len(form) - shared, lemma[shared:]


class Lemmatiser:
    """`known[tag][form]` is the commonest lemma in the treebank, the earliest among equals."""

    def __init__(self, known: dict[str, dict[str, str]]) -> None:
        self.known = known
        self.endings: dict[str, Endings] = {}

    @classmethod
    def learn(cls, forms: Iterable[str], tags: Iterable[str], lemmas: Iterable[str]) -> Lemmatiser:
        known: dict[str, dict[str, str]] = {}
        for (form, tag, lemma), _ in Counter(zip(forms, tags, lemmas, strict=True)).most_common():
            if lemma not in (ABSENT, "") and tag != "PUNCT":
                known.setdefault(tag, {}).setdefault(form, lemma)
        return cls(known)

    def lemmas(self, forms: Sequence[str], tags: Sequence[str], language: str | None) -> list[str]:
        found = [self.look_up(form, tag) for form, tag in zip(forms, tags, strict=True)]
        if language and language in dictionaries():
            new = [i for i, lemma in enumerate(found) if not lemma and tags[i] != "PROPN"]
            listed = dictionary_lemmas((forms[i] for i in new), language)
            for i, lemma in zip(new, listed, strict=True):
                if lemma.lower() != forms[i].lower():
                    found[i] = lemma
        for i in track([i for i, lemma in enumerate(found) if not lemma], "Guessing lemmas"):
            found[i] = self.guess(forms[i], tags[i])
        return found

    def look_up(self, form: str, tag: str) -> str:
        if tag == "PUNCT":
            return form
        known = self.known.get(tag, {})
        return known.get(form) or known.get(form.lower()) or known.get(form.capitalize(), "")

    def guess(self, form: str, tag: str) -> str:
        if tag not in self.endings:
            self.endings[tag] = Endings(self.known.get(tag, {}))
        small = form.lower()
        hints = (known[small] for known in self.known.values() if small in known)
        return self.endings[tag].guess(form, hints)
