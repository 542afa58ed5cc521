"""A view of one or more texts as a sequence of numbered tokens."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from textropy.lazy import pa, pc
from textropy.numerics.arrays import Bools, Ints, Strings, bounds_of, positions_by_value
from textropy.numerics.partition import Occurrences

Spans = tuple[Ints, Ints]


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Types without their order: as shown, as compared, and how often each occurs."""

    vocabulary: Strings
    keys: Strings
    counts: Ints


@dataclass(frozen=True, eq=False)
class Tokens:
    """Token i is `vocabulary[ids[i]]`. The vocabulary is in code-point order, which breaks ties.

    Attributes:
        keys: For each entry of the vocabulary, the form by which it is compared.
        section_bounds: The token at which each section begins, then the number of tokens.
        text_bounds: The same for texts.
        breaks: The tokens that do not directly follow the one before them in the source.
        aliases: The type of each written form, where forms were merged, so that queries find it.
        written: Each token's type before any were merged or removed, if some were.
    """

    ids: Ints
    vocabulary: Strings
    keys: Strings
    section_bounds: Ints
    text_bounds: Ints
    breaks: Ints
    locate: Callable[[], Spans] = field(repr=False)
    aliases: Mapping[str, int] = field(default_factory=dict, repr=False)
    written: Ints | None = None

    def __len__(self) -> int:
        return len(self.ids)

    def tolist(self) -> list[str]:
        return self.vocabulary[self.ids].tolist()

    @cached_property
    def counts(self) -> Ints:
        return np.bincount(self.ids, minlength=len(self.vocabulary))

    @cached_property
    def spans(self) -> Spans:
        """Where each token starts and ends in the source of its own text."""
        return self.locate()

    @cached_property
    def positions(self) -> Ints:
        """All positions of the first type, then all of the second, and so on."""
        return positions_by_value(self.ids)

    @cached_property
    def type_bounds(self) -> Ints:
        """Where each type's occurrences begin in `positions`."""
        return bounds_of(self.counts)

    @cached_property
    def by_type(self) -> Occurrences:
        return Occurrences(self.ids, self.positions, self.type_bounds)

    @cached_property
    def searchable_keys(self) -> pa.Array:
        return pa.array(self.keys, pa.large_string())

    @cached_property
    def id_of_key(self) -> dict[str, int]:
        return {**self.aliases, **dict(zip(self.keys.tolist(), range(len(self.keys)), strict=True))}

    def occurrences(self, type_id: int) -> Ints:
        return self.positions[self.type_bounds[type_id] : self.type_bounds[type_id + 1]]

    def unbroken(self, starts: Ints, length: int) -> Bools:
        """Whether the `length` tokens from each start follow one another in the source."""
        ends = np.append(self.breaks, len(self))
        return starts + length <= ends[np.searchsorted(self.breaks, starts, side="right")]

    def relabelled(self, ids: Ints, vocabulary: Strings, keys: Strings) -> Tokens:
        """The same tokens under other types. Each old key leads to its commonest new type."""
        new = merged(replace(self, ids=ids, vocabulary=vocabulary, keys=keys))
        pairs, uses = np.unique(self.ids.astype(np.int64) << 32 | new.ids, return_counts=True)
        old, types = np.divmod(pairs[np.argsort(uses, kind="stable")], 1 << 32)
        return replace(new, aliases=dict(zip(self.keys[old].tolist(), types.tolist(), strict=True)))

    def without(self, removed: Bools) -> Tokens:
        """These tokens less the marked types."""
        return self.dropping(removed[self.ids])

    def dropping(self, unwanted: Bools) -> Tokens:
        """These tokens less the marked ones. Each removal leaves a break."""
        gone, ids = np.flatnonzero(unwanted), self.ids[~unwanted]
        removed = np.bincount(ids, minlength=len(self.keys)) == 0
        new_ids = np.cumsum(~removed, dtype=np.int32) - 1

        def shifted(positions: Ints) -> Ints:
            return positions - np.searchsorted(gone, positions)

        return Tokens(
            ids=new_ids[ids],
            vocabulary=self.vocabulary[~removed],
            keys=self.keys[~removed],
            section_bounds=shifted(self.section_bounds),
            text_bounds=shifted(self.text_bounds),
            breaks=np.unique(shifted(np.concatenate((self.breaks, gone)))),
            locate=lambda: (np.delete(self.spans[0], gone), np.delete(self.spans[1], gone)),
            written=None if self.written is None else self.written[~unwanted],
        )


def concatenate(parts: Sequence[Tokens]) -> Tokens:
    """Views laid end to end, under one vocabulary."""
    if len(parts) == 1:
        return parts[0]
    starts = bounds_of([len(part) for part in parts])
    first_types = bounds_of([len(part.keys) for part in parts])

    def joined(arrays: list[Ints], shifts: Ints) -> Ints:
        return np.concatenate([a + shift for a, shift in zip(arrays, shifts[:-1], strict=True)])

    def locate() -> Spans:
        begins, ends = zip(*(part.spans for part in parts), strict=True)
        return np.concatenate(begins), np.concatenate(ends)

    return merged(
        Tokens(
            ids=joined([part.ids for part in parts], first_types),
            vocabulary=np.concatenate([part.vocabulary for part in parts]),
            keys=np.concatenate([part.keys for part in parts]),
            section_bounds=np.append(
                joined([part.section_bounds[:-1] for part in parts], starts), starts[-1]
            ),
            text_bounds=np.append(
                joined([part.text_bounds[:-1] for part in parts], starts), starts[-1]
            ),
            breaks=joined([part.breaks for part in parts], starts),
            locate=locate,
        )
    )


def merged(tokens: Tokens) -> Tokens:
    """One type for each key in use, shown in its commonest spelling; ties go by code point."""
    used = np.flatnonzero(tokens.counts)
    entries = pa.table(
        {
            "key": pa.array(tokens.keys[used], pa.large_string()),
            "shown": pa.array(tokens.vocabulary[used], pa.large_string()),
        }
    )
    key_ids = pc.dictionary_encode(entries["key"].combine_chunks()).indices.to_numpy()
    shown_ranks = pc.rank(entries["shown"], tiebreaker="dense").to_numpy().astype(np.int64)
    uses = np.bincount(shown_ranks, tokens.counts[used])[shown_ranks]
    by_key = np.lexsort((shown_ranks, -uses, key_ids))
    leaders = by_key[np.diff(key_ids[by_key], prepend=-1) > 0]
    order = np.argsort(shown_ranks[leaders])
    new_ids = np.zeros(len(tokens.keys), np.int32)
    new_ids[used] = np.argsort(order)[key_ids]
    kept = used[leaders[order]]
    return replace(
        tokens,
        ids=new_ids.take(tokens.ids),
        vocabulary=tokens.vocabulary[kept],
        keys=tokens.keys[kept],
    )
