"""The default alignment: chain shared words into fragments, and gather these into passages."""

import numpy as np

from textropy.analyses.reuse import chaining
from textropy.analyses.reuse.gathering import Piece, passages
from textropy.analyses.reuse.match import Kind, Match
from textropy.analyses.reuse.seeds import seeds, shared_numbers
from textropy.lazy import pa, pc, regex
from textropy.numerics.arrays import Ints, best_first
from textropy.numerics.ngrams import ngram_hashes
from textropy.text.corpus import Corpus

STEM = 4  # characters compared, so that endings and most scanning errors do not matter
WORD_BITS = 10.0  # at most, or a few shared names would make a passage
FRAGMENT_BITS = 2.0  # beyond those that name a place in the source
SENTENCE_REACH = 8  # words by which a reworded passage may grow to finish its sentence
VERBATIM = 0.9  # of the pairs of neighbouring words are kept


class Aligner:
    """Finds the passages that two texts of a corpus share. Threads may share one."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus, self.words = corpus, corpus.words
        self.starts, self.ends = self.words.spans
        stems = pc.utf8_slice_codeunits(pa.array(self.words.keys, pa.large_string()), 0, STEM)
        self.stems = pc.dictionary_encode(stems).indices.to_numpy()[self.words.ids]
        self.stop = regex.compile(r"\p{Sentence_Terminal}|\n\s*\n")

    def align(self, suspect: int, source: int) -> list[Match]:
        """Passages in the suspect's order, none overlapping another there."""
        a, b = self.words.text_bounds[suspect : suspect + 2].tolist()
        c, d = self.words.text_bounds[source : source + 2].tolist()
        if a == b or c == d:
            return []
        ids = self.words.ids
        if np.array_equal(ids[a:b], ids[c:d]):
            return [Match(a, b, c, d, "verbatim")]
        pieces = list(passages(_fragments(self.stems[a:b], self.stems[c:d])))
        ceilings = [*(a + piece.start for piece in pieces), b][1:]
        matches: list[Match] = []
        for piece, ceiling in zip(pieces, ceilings, strict=True):
            i, j = a + piece.start, a + piece.end
            k, m = max(c, c + piece.source_start), min(d, c + piece.source_end)
            kind = _kind(piece, ids[i:j], ids[k:m])
            if kind != "verbatim":
                floor = matches[-1].suspect_end if matches else a
                i, j = self._stop(suspect, i, floor), self._stop(suspect, j, ceiling)
                k, m = self._stop(source, k, c), self._stop(source, m, d)
            matches.append(Match(i, j, k, m, kind))
        return matches

    def _stop(self, text: int, edge: int, limit: int) -> int:
        """The first sentence boundary from `edge` towards `limit`, or `edge` if none is near."""
        source = self.corpus.texts[text].source
        for place in range(edge, limit, 1 if limit > edge else -1)[: SENTENCE_REACH + 1]:
            if self.stop.search(source[self.ends[place - 1] : self.starts[place]]):
                return place
        return limit if abs(limit - edge) <= SENTENCE_REACH else edge


def _kind(piece: Piece, suspect: Ints, source: Ints) -> Kind:
    if piece.is_condensed:
        return "condensed"
    ours, theirs = ngram_hashes(suspect, 2), ngram_hashes(source, 2)
    kept = np.isin(ours, theirs).sum()
    return "verbatim" if kept >= VERBATIM * max(len(ours), len(theirs)) else "reworded"


def _fragments(suspect: Ints, source: Ints) -> list[Piece]:
    both, split = shared_numbers(suspect, source), len(suspect)
    suspect, source = both[:split], both[split:]
    bits = np.minimum(np.log2(len(both) / np.bincount(both)[suspect]), WORD_BITS)
    links, scores = chaining.linked(suspect, source, bits, *seeds(both, split))
    least = float(np.log2(len(source))) + FRAGMENT_BITS
    ends = np.flatnonzero(scores >= least)
    found = chaining.chains(suspect, source, links, scores, ends[best_first(scores[ends])])
    found = found[found[:, 4] >= least]
    return sorted(
        Piece(int(i), int(j), int(k), int(m), score - least) for i, j, k, m, score in found.tolist()
    )
