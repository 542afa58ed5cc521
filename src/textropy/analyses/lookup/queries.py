"""Finding words and phrases, with wildcards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from textropy.errors import InputError
from textropy.lazy import pc
from textropy.numerics.arrays import Ints, ranges
from textropy.text import Body, Tokens
from textropy.text.normalise import normalise

WILDCARDS = {"*": ".*", "?": "."}


@dataclass(frozen=True)
class Hits:
    query: str
    starts: Ints
    length: int


def find_all(body: Body, queries: Sequence[str]) -> list[Hits]:
    if not queries:
        raise InputError('Say what to look for, such as whale, whal* or "white whale".')
    words = body.require(1, "a search")
    return [find(body, words, query) for query in dict.fromkeys(queries)]


def find(body: Body, words: Tokens, query: str) -> Hits:
    """Start from the rarest term's positions, and test its neighbours."""
    terms = [types for term in query.split() for types in searchable(body, words, term)]
    if not terms:
        raise InputError(f'"{query}" holds no word. Punctuation is not searched.')
    rarest = int(np.argmin([words.counts[types].sum() for types in terms]))
    anchors = ranges(words.type_bounds[terms[rarest]], words.counts[terms[rarest]])
    starts = np.sort(words.positions[anchors]).astype(np.int64) - rarest
    starts = starts[starts >= 0]
    if len(terms) > 1:
        starts = starts[words.unbroken(starts, len(terms))]
        for offset, types in enumerate(terms):
            starts = starts[np.isin(words.ids[starts + offset], types)]
    return Hits(query, starts, len(terms))


def searchable(body: Body, words: Tokens, term: str) -> list[Ints]:
    """A term's types, unless it names a word that the text has but that was removed."""
    kept = term_types(body, words, term)
    if body.all_words is not words and not (kept and all(map(len, kept))):
        before = term_types(body, body.all_words, term)
        if before and all(map(len, before)):
            raise InputError(
                f'"{term}" is in the text, but was removed before the search. '
                "Leave out --stop-words to look for it."
            )
    return kept


def term_types(body: Body, words: Tokens, term: str) -> list[Ints]:
    """The types that each word of a term may be. A term like sperm-whale has two words."""
    (key,), _ = normalise([term], body.reading_used)
    if key in words.id_of_key:
        return [np.array([words.id_of_key[key]])]
    if WILDCARDS.keys() & set(key):
        pattern = "".join(WILDCARDS.get(sign) or rf"\x{{{ord(sign):x}}}" for sign in key)
        matches = pc.match_substring_regex(words.searchable_keys, f"^{pattern}$")
        return [np.flatnonzero(matches.to_numpy(zero_copy_only=False))]
    cut = body.cut_alike(term)
    found = [words.id_of_key.get(key) for key in cut.keys[cut.ids]]
    return [np.array([] if type_id is None else [type_id], int) for type_id in found]
