"""From fragments to passages: close in both texts, or close in the suspect alone (a summary)."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

GAP = 12  # words: a clause put in or left out does not end a passage
PASSAGE_BITS = 60.0  # a dozen words verbatim, more than a stock phrase
SUMMARY_GAP = 60  # words: a summary may have two or three sentences all its own
SUMMARY_SPREAD = 2000  # words of the source that it may pass over, an article or a chapter
SUMMARY_BITS = 70.0  # more than for a passage, since chance has more room
LONG = 80  # words: more than a summary takes in one piece
DOMINANT = 0.9  # a piece with this share of the bits is a passage with strays about it
CONDENSED = 2.0  # times shorter than its source


class Piece(NamedTuple):
    """Half-open ranges of words in the suspect and the source, and the bits beyond chance."""

    start: int
    end: int
    source_start: int
    source_end: int
    bits: float

    @property
    def stands_alone(self) -> bool:
        return self.end - self.start >= LONG and self.bits >= PASSAGE_BITS and not self.is_condensed

    @property
    def is_condensed(self) -> bool:
        return self.source_end - self.source_start >= CONDENSED * (self.end - self.start)


def passages(fragments: list[Piece]) -> Iterator[Piece]:
    """Both the fragments and the passages are in the suspect's order.

    A summary's range may reach past the ends of the source.
    """
    pieces = [_union(run) for run in _runs(fragments, GAP, GAP)]
    for stands_alone, stretch in groupby(pieces, lambda piece: piece.stands_alone):
        run = list(stretch)
        yield from run if stands_alone else _with_summaries(run)


def _with_summaries(pieces: list[Piece]) -> Iterator[Piece]:
    for run in _runs(pieces, SUMMARY_GAP, SUMMARY_SPREAD):
        whole = _union(run)
        if (
            len(run) > 2
            and whole.is_condensed
            and _distinct_bits(run) >= SUMMARY_BITS
            and max(piece.bits for piece in run) <= DOMINANT * whole.bits
        ):
            # The pieces are a sample of what was summarised: add half their spacing at each end.
            pad = (whole.source_end - whole.source_start) // (2 * (len(run) - 1))
            yield whole._replace(
                source_start=whole.source_start - pad, source_end=whole.source_end + pad
            )
        else:
            yield from (piece for piece in run if piece.bits >= PASSAGE_BITS)


def _runs(pieces: list[Piece], gap: int, source_gap: int) -> list[list[Piece]]:
    """Pieces that follow one another within these gaps. A stray one between them is dropped."""
    runs: list[list[Piece]] = []
    spans: list[Piece] = []
    for piece in pieces:
        for back in range(len(runs) - 1, -1, -1):
            span = spans[back]
            if piece.start - span.end > gap:
                break
            if (
                max(piece.source_start - span.source_end, span.source_start - piece.source_end)
                <= source_gap
            ):
                del runs[back + 1 :], spans[back + 1 :]
                runs[back].append(piece)
                spans[back] = _union([span, piece])
                break
            if span.bits >= PASSAGE_BITS:
                break
        if not runs or runs[-1][-1] is not piece:
            runs.append([piece])
            spans.append(piece)
    return runs


def _union(run: list[Piece]) -> Piece:
    starts, ends, source_starts, source_ends, bits = zip(*run, strict=True)
    return Piece(min(starts), max(ends), min(source_starts), max(source_ends), sum(bits))


def _distinct_bits(run: list[Piece]) -> float:
    """Each place in the source counts once, or a formula said often would pass for a summary."""
    bits, reached = 0.0, 0
    for piece in sorted(run, key=lambda piece: (piece.source_start, -piece.bits)):
        bits += (
            piece.bits
            * max(0, piece.source_end - max(reached, piece.source_start))
            / (piece.source_end - piece.source_start)
        )
        reached = max(reached, piece.source_end)
    return bits
