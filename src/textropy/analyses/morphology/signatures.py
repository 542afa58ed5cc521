"""From cut words to affixes, signatures and paradigms."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

from textropy.lazy import pd
from textropy.morphs.cutter import is_prefixing
from textropy.morphs.segmenter import Parse

Signature = tuple[str, ...]

EXAMPLES = 6
# A letter is idle if it makes words this much less often than the commonest affix does.
IDLE = 0.1
FEWEST_IN_PARADIGM, PARADIGM_SHARE, MOST_CANDIDATES = 3, 0.02, 200


def spelt(signature: Signature) -> str:
    return ".".join(affix or "NULL" for affix in signature)


def some(items: list[str]) -> str:
    return ", ".join(items[:EXAMPLES])


def affix_table(words: Sequence[str], parses: Sequence[Parse]) -> pd.DataFrame:
    """Given the commonest words first, the examples are familiar ones."""
    users: dict[tuple[str, str], list[str]] = defaultdict(list)
    derived = Counter[tuple[str, str]]()
    for word, parse in zip(words, parses, strict=True):
        for kind, affixes in (("prefix", parse.prefixes[::-1]), ("suffix", parse.suffixes)):
            if affixes and word != parse.base:
                derived[affixes[-1], kind] += 1
            for affix in set(affixes):
                users[affix, kind].append(word)
    rows = [
        (*key, len(found), len(found) / len(words), derived[key], some(found))
        for key, found in sorted(users.items(), key=lambda item: (-len(item[1]), item[0]))
    ]
    return pd.DataFrame(rows, columns=["affix", "kind", "words", "share", "derived", "examples"])


def telling(affixes: pd.DataFrame) -> pd.DataFrame:
    """Without the single letters that end words but hardly make any, like the e of lov-e."""
    making = affixes.derived / affixes.words
    return affixes[(affixes.affix.str.len() > 1) | (making >= IDLE * making.head(1).sum())]


def signature_tables(parses: Sequence[Parse]) -> dict[str, pd.DataFrame]:
    """A signature is the set of endings, or in a prefixing language beginnings, of a stem.

    Given the commonest words first, its first stems are those with even the rarest form in use.
    """
    affixes: dict[str, Signature] = {}
    prefixing = is_prefixing(parses)
    for parse in parses:
        affix = "".join(parse.prefixes if prefixing else parse.suffixes)
        if affix not in affixes.get(parse.base, ()):
            affixes[parse.base] = (*affixes.pop(parse.base, ()), affix)
    stems: dict[Signature, list[str]] = defaultdict(list)
    for stem, own in affixes.items():
        if len(own) > 1:
            stems[tuple(sorted(own))].append(stem)
    ranked = dict(sorted(stems.items(), key=lambda item: (-len(item[1]), item[0])))
    signatures = [(spelt(s), len(found), some(found)) for s, found in ranked.items()]
    members = [(stem, spelt(signature)) for signature, found in ranked.items() for stem in found]
    return {
        "signatures": pd.DataFrame(signatures, columns=["signature", "stems", "examples"]),
        "paradigms": paradigm_table(ranked),
        "stems": pd.DataFrame(members, columns=["stem", "signature"]),
    }


def paradigm_table(ranked: dict[Signature, list[str]]) -> pd.DataFrame:
    """A text shows only some forms of a word, so each signature joins a fuller, common one."""
    least = max(FEWEST_IN_PARADIGM, PARADIGM_SHARE * max(map(len, ranked.values()), default=0))
    common = {s: set(s) for s in list(ranked)[:MOST_CANDIDATES] if len(ranked[s]) >= least}
    paradigms = {s: own for s, own in common.items() if not any(own < o for o in common.values())}
    stems, signatures = Counter[Signature](), Counter[Signature]()
    for signature, found in ranked.items():
        if home := next((s for s, own in paradigms.items() if own.issuperset(signature)), None):
            stems[home] += len(found)
            signatures[home] += 1
    rows = [
        (spelt(home), count, signatures[home], some(ranked[home]))
        for home, count in stems.most_common()
    ]
    return pd.DataFrame(rows, columns=["paradigm", "stems", "signatures", "examples"])
