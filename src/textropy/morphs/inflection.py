"""Rules of inflection from examples: a change at each end, chosen by analogy."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple

from textropy.morphs.harmony import Harmony

# Each further letter that an example shares with the lemma makes it so many times more telling.
LETTER_WEIGHT = 2.5
# An example with other tags counts this much at most.
OTHER_TAGS = 1e-4
LONGEST_CONTEXT = 8
# An ending is trusted as if so many more examples had it, and disagreed.
DOUBT = 2
UNSEEN = 0.5


class Example(NamedTuple):
    lemma: str
    form: str
    tags: str


class Change(NamedTuple):
    old: str
    new: str


class Rule(NamedTuple):
    """`detached` is a first part of the lemma that becomes a last word: ab-holen, hole ab."""

    start: Change
    end: Change
    detached: str = ""


def rule_of(lemma: str, form: str) -> Rule:
    head, _, particle = form.rpartition(" ")
    if head and " " not in lemma and lemma.startswith(particle) and 2 * len(particle) < len(lemma):
        return rule_of(lemma.removeprefix(particle), head)._replace(detached=particle)
    blocks = SequenceMatcher(None, lemma, form, autojunk=False).get_matching_blocks()
    # The earliest stretch of two letters anchors the stem, so that changes within it go to the end.
    a, b, size = next(
        (block for block in blocks if block.size > 1 or block[:2] == (0, 0)), (0, 0, 0)
    )
    return Rule(Change(lemma[:a], form[:b]), Change(lemma[a + size :], form[b + size :]))


@cache
def tag_likeness(first: str, second: str) -> float:
    a, b = (set(tags.split(";")) for tags in (first, second))
    return 1 if a == b else OTHER_TAGS * (len(a & b) / len(a | b)) ** 4


class Analogies:
    """The changes seen at the ends of words. For their starts, give everything reversed."""

    def __init__(self, cases: Iterable[tuple[str, str, Change]]) -> None:
        self.seen: dict[str, dict[str, Counter[Change]]] = defaultdict(lambda: defaultdict(Counter))
        for word, tags, change in cases:
            for size in range(
                len(change.old), min(max(len(change.old), LONGEST_CONTEXT), len(word)) + 1
            ):
                self.seen[word[len(word) - size :]][tags][change] += 1

    def votes(self, word: str, tags: str) -> dict[Change, float]:
        """Each ending of the word shares out its weight among the examples that end so too."""
        votes: dict[Change, float] = defaultdict(float)
        for size in range(len(word) + 1):
            seen = self.seen.get(word[len(word) - size :], {})
            likeness = {other: tag_likeness(tags, other) for other in seen}
            total = sum(likeness[other] * changes.total() for other, changes in seen.items())
            for other, changes in seen.items():
                for change, count in changes.items():
                    votes[change] += LETTER_WEIGHT**size * likeness[other] * count / (total + DOUBT)
        return votes


def winner(votes: dict[Change, float]) -> Change:
    """Ties go by code point."""
    return min(votes, key=lambda change: (-votes[change], change), default=Change("", ""))


def trigrams(word: str) -> list[str]:
    return [f"{word} "[start : start + 3] for start in range(len(word) - 1)]


class Inflector:
    def __init__(self, examples: Sequence[Example]) -> None:
        self.examples = examples
        self.rules = [rule_of(lemma, form) for lemma, form, _ in examples]
        cases = list(zip(examples, self.rules, strict=True))
        self.known = {(lemma, tags): form for lemma, form, tags in reversed(examples)}
        self.harmony = Harmony.learn(
            [(e.lemma.removesuffix(r.end.old), r.end.new, e.tags) for e, r in cases]
        )
        level = self.harmony.levelled
        self.ends = Analogies(
            (level(e.lemma), e.tags, Change(*map(level, r.end))) for e, r in cases
        )
        self.starts = Analogies(
            (
                e.lemma.removeprefix(r.detached)[::-1],
                e.tags,
                Change(r.start.old[::-1], r.start.new[::-1]),
            )
            for e, r in cases
        )
        self.runs = {run for _, form, _ in examples for run in trigrams(level(form))}
        self.detaching = {example.tags for example, rule in cases if rule.detached}
        self.particles = Analogies(
            (e.lemma[::-1], "", Change(r.detached[::-1], ""))
            for e, r in cases
            if e.tags in self.detaching
        )

    def fluency(self, lemma: str, change: Change) -> float:
        """A join that makes runs of letters never seen is doubtful."""
        join = lemma[: len(lemma) - len(change.old)][-2:] + change.new
        return UNSEEN ** sum(run not in self.runs for run in trigrams(join)[:2])

    def inflect(self, lemma: str, tags: str) -> str:
        if (lemma, tags) in self.known:
            return self.known[lemma, tags]
        particle = (
            winner(self.particles.votes(lemma[::-1], "")).old[::-1]
            if tags in self.detaching
            else ""
        )
        lemma = lemma.removeprefix(particle)
        level = self.harmony.levelled(lemma)
        votes = self.ends.votes(level, tags)
        end = winner({change: vote * self.fluency(level, change) for change, vote in votes.items()})
        stem = lemma[: len(lemma) - len(end.old)]
        start = winner(self.starts.votes(stem[::-1], tags))
        form = start.new[::-1] + stem[len(start.old) :] + self.harmony.suited(end.new, lemma)
        return f"{form} {particle}" if particle else form
