"""The word that each word is made from: "whaling" from "whale", "männer" from "mann".

Everything is written for suffixes; a prefixing language is handed over backwards.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

SHORTEST_PARENT = 3
FEWEST_EXAMPLES = 5
# The share of an ending's words that must have a parent. Short words match by chance more often.
RELIABLE, SURE = 0.45, 0.65
# How many times commoner than its parent a word may be.
COMMONER, COMMONER_IF_SURE = 2, 30
# A parent one letter longer is this much less likely to match by chance: "caring" is not "car".
LETTER_ODDS = 4
# The share of the stems that could show a change of spelling which must show it.
REGULAR = 0.25
# A change inside the stem is rarer, so it must also outnumber the other sources of its letter.
REGULAR_INSIDE = 0.08
# A short word with this share of the text is a function word, and nobody's parent.
FUNCTION_WORD = 0.003
# A letter inside the stem may change if it is this near the end.
INNER_REACH = 4


class Change(NamedTuple):
    """The parent has `old` where the stem has `new`. A letter is dropped only before `ending`."""

    kind: str
    old: str = ""
    new: str = ""
    ending: str = ""


UNCHANGED, DOUBLED = Change("none"), Change("doubled")


class Link(NamedTuple):
    parent: str
    change: Change
    stem: str
    ending: str


class Parents:
    """Learnt from words with their counts, and the places where their suffixes begin."""

    def __init__(self, counts: Mapping[str, int], cuts: Mapping[str, Sequence[int]]) -> None:
        common = max(FUNCTION_WORD * sum(counts.values()), 100)
        self.cuts = cuts
        self.counts = counts
        self.parents = {
            word
            for word, count in counts.items()
            if len(word) > SHORTEST_PARENT or (len(word) == SHORTEST_PARENT and count < common)
        }
        self.last_letters: dict[str, str] = defaultdict(str)
        for word in counts:
            if len(word) > SHORTEST_PARENT:
                self.last_letters[word[:-1]] += word[-1]
        self.inner_letters: dict[str, str] = defaultdict(str)
        for word in counts:
            for place in _inner_places(word):
                self.inner_letters[f"{word[:place]}\0{word[place + 1 :]}"] += word[place]
        links = {word: list(self._candidates(word, cuts[word])) for word in counts}
        self.changes = self._regular_changes(links)
        links = {word: self._regular(found) for word, found in links.items()}
        self.examples: dict[Change, tuple[str, str]] = {}
        self._weigh(links)
        self.sure = {ending for ending, trust in self.trust.items() if trust >= SURE}
        self.sure |= {e for e, trust in self.trust.items() if trust >= RELIABLE and len(e) > 2}
        self.best = {word: self._link(word, found) for word, found in links.items()}
        for word, link in self.best.items():
            if link:
                self.examples.setdefault(link.change, (link.parent, word))

    def base(self, word: str, cuts: Sequence[int]) -> str:
        """The eldest ancestor. Each parent is shorter or commoner, so the line ends."""
        taught = word in self.counts
        link = self.best[word] if taught else self._link(word, self._links(word, cuts))
        while link:
            word, link = link.parent, self.best.get(link.parent)
        return word

    def used(self) -> Counter[Change]:
        links = self.best.values()
        return Counter(link.change for link in links if link and link.change != UNCHANGED)

    def _links(self, word: str, cuts: Sequence[int]) -> list[Link]:
        return self._regular(self._candidates(word, cuts))

    def _regular(self, links: Iterable[Link]) -> list[Link]:
        return [link for link in links if link.change in self.changes]

    def _candidates(self, word: str, cuts: Sequence[int]) -> Iterator[Link]:
        for cut in cuts:
            stem, ending = word[:cut], word[cut:]
            if cut < SHORTEST_PARENT:
                continue
            for letter in self.last_letters.get(stem, ""):
                if letter != ending:
                    yield Link(stem + letter, Change("dropped", letter, "", ending), stem, ending)
            if stem in self.parents:
                yield Link(stem, UNCHANGED, stem, ending)
            elif stem[-1] == stem[-2] and stem[:-1] in self.parents:
                yield Link(stem[:-1], DOUBLED, stem, ending)
            elif stem not in self.counts:
                for letter in self.last_letters.get(stem[:-1], ""):
                    yield Link(stem[:-1] + letter, Change("final", letter, stem[-1]), stem, ending)
                for place in _inner_places(stem):
                    head, tail = stem[:place], stem[place + 1 :]
                    for letter in self.inner_letters.get(f"{head}\0{tail}", ""):
                        change = Change("inner", letter, stem[place])
                        yield Link(head + letter + tail, change, stem, ending)

    def _regular_changes(self, links: Mapping[str, list[Link]]) -> set[Change]:
        """Judged on the stems that are not words, which need a change to explain them."""
        orphans = {
            (word[:cut], word[cut:])
            for word in links
            for cut in self.cuts[word]
            if cut > SHORTEST_PARENT and word[:cut] not in self.counts
        }
        stems = {stem for stem, _ in orphans}
        endings = Counter(ending for _, ending in orphans)
        finals = Counter(stem[-1] for stem in stems)
        inners = Counter(stem[place] for stem in stems for place in _inner_places(stem))
        doubles = sum(stem[-1] == stem[-2] for stem in stems)
        shown = {(x.change, x.stem) for found in links.values() for x in found if x.stem in stems}
        tally, rivals = Counter(change for change, _ in shown), Counter[tuple[str, str]]()
        for change, count in tally.items():
            rivals[change.kind, change.new] += count
        regular = {UNCHANGED}
        for change, count in tally.items():
            needed = {
                "dropped": REGULAR * endings[change.ending],
                "doubled": REGULAR * doubles,
                "final": REGULAR * finals[change.new],
                "inner": max(REGULAR_INSIDE * inners[change.new], rivals["inner", change.new] / 2),
            }.get(change.kind, 0)
            if count >= max(FEWEST_EXAMPLES, needed):
                regular.add(change)
        return regular

    def _weigh(self, links: Mapping[str, list[Link]]) -> None:
        """How far each ending can be trusted, and which change it takes after which letters."""
        self.habits: Counter[tuple[Change, str, str]] = Counter()
        explained: Counter[str] = Counter()
        for regular in filter(None, links.values()):
            for ending in {link.ending for link in regular}:
                explained[ending] += 1
            if len(regular) == 1:
                self.habits[regular[0].change, regular[0].stem[-2:], regular[0].ending] += 1
        having: Counter[str] = Counter()
        for size in {len(ending) for ending, count in explained.items() if count > 1}:
            having.update([word[-size:] for word in links if len(word) >= size + SHORTEST_PARENT])
        self.trust = {e: count / (having[e] + 2) for e, count in explained.items() if count > 1}

    def _link(self, word: str, links: Iterable[Link]) -> Link | None:
        """A sure ending finds its parent even where the cut was missed."""
        if link := self._best(word, links):
            return link
        cuts = [cut for cut in range(SHORTEST_PARENT, len(word)) if word[cut:] in self.sure]
        if not cuts:
            return None
        found = self._links(word, cuts)
        return self._best(word, [link for link in found if len(link.parent) > SHORTEST_PARENT])

    def _best(self, word: str, links: Iterable[Link]) -> Link | None:
        """Ties go to the first, which has the shortest stem."""
        best, most, own = None, 0.0, self.counts.get(word, 0)
        for link in links:
            trust, long = self.trust.get(link.ending, 0.0), len(link.parent) > SHORTEST_PARENT
            # A match across a regular inner change is seldom chance, whatever the ending.
            needed = RELIABLE / 3 if link.change.kind == "inner" else RELIABLE
            if trust < (needed if long else SURE):
                continue
            count = self.counts[link.parent]
            if len(link.parent) == len(word) and (count, link.parent) < (own, word):
                continue
            if own > (COMMONER_IF_SURE if long and trust >= SURE else COMMONER) * count:
                continue
            habit = self.habits[link.change, link.stem[-2:], link.ending] + 0.5
            score = trust * habit * count**0.5 * LETTER_ODDS ** len(link.parent)
            if score > most:
                best, most = link, score
        return best


def _inner_places(stem: str) -> range:
    size = len(stem)
    return range(max(size - INNER_REACH, 0), size - 1) if size > SHORTEST_PARENT else range(0)
