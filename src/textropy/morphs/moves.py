"""The changes that Goldsmith's search tries. Each kind returns how many of them it kept."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import chain

from textropy.morphs.description import Description, Signature
from textropy.morphs.graphemes import cuttable

# A signature that saves more letters than this is never doubted.
SAFE_SAVING = 15
SHORTEST_STEM = 3
LEADING_SIGNATURES = 200
_LARGE_SIGNATURE = 10
_LAST_CHARACTER = "\U0010ffff"


def regular(stem_of: Mapping[str, str], words: frozenset[str]) -> dict[str, str]:
    """The splits whose signatures have at least two stems and two suffixes."""
    suffixes_of = defaultdict(list)
    for word, stem in stem_of.items():
        if len(stem) >= SHORTEST_STEM:
            suffixes_of[stem].append(word[len(stem) :])
    stems_in = defaultdict(list)
    for stem, suffixes in suffixes_of.items():
        stems_in[tuple(sorted(suffixes + [""] * (stem in words)))].append(stem)
    return {
        stem + suffix: stem
        for signature, stems in stems_in.items()
        if len(signature) > 1 and len(stems) > 1
        for stem in stems
        for suffix in signature
        if suffix
    }


def letters_saved(signature: Signature, stems: Iterable[str]) -> int:
    """The letters of the signature's words, less those of its stems and suffixes."""
    lengths = [len(stem) for stem in stems]
    return (len(signature) - 1) * sum(lengths) + (len(lengths) - 1) * len("".join(signature))


def split_suffixes(description: Description) -> int:
    """Read "ings" as "ing" and "s", when both are commoner suffixes."""
    uses, kept = description.uses, 0
    words_with = defaultdict(list)
    for word, stem in description.stem_of.items():
        words_with[word[len(stem) :]].append(word)
    for suffix in sorted(words_with, key=lambda suffix: (-len(suffix), suffix)):
        for place in range(len(suffix) - 1, 0, -1):
            inner, outer = suffix[:place], suffix[place:]
            if min(uses[inner], uses[outer]) <= uses[suffix]:
                continue
            change: dict[str, str] = {}
            for word in words_with[suffix]:
                stem, longer = word.removesuffix(suffix), word.removesuffix(outer)
                if description.stem_of[word] == stem:
                    change |= {word: longer, longer: stem}
            if _cuttable(change) and description.attempt(change):
                kept += 1
                break
    return kept


def shift_letters(description: Description) -> int:
    """Give the stems the letters that begin all their suffixes: te.ting.ts becomes e.ing.s."""
    kept = 0
    for signature in sorted(description.stems_in):
        shared = _shared_beginning(signature)
        for size in range(len(shared), 0, -1):
            stems = sorted(description.stems_in.get(signature, ()))
            change = {stem + f: stem + shared[:size] for stem in stems for f in signature}
            kept += _cuttable(change) and description.attempt(change)
    return kept


def analyse_stems(description: Description) -> int:
    """Let a stem that fits a leading signature take all the words that known suffixes make of it.

    If that does not pay, it tries for those of them that are still whole.
    """
    leading = _leading(description)
    models = [frozenset(signature) for signature in leading]
    fits = cache(lambda suffixes: any(map(suffixes.issuperset, models)))
    found = _possible_stems(description.attested, _known_suffixes(description, leading))
    kept = 0
    for stem in sorted(found, key=lambda stem: (-len(stem), stem)):
        suffixes = found[stem] + [""] * (stem in description.attested)
        if len(suffixes) < 2 or not fits(frozenset(suffixes)):
            continue
        words = [stem + suffix for suffix in found[stem]]
        change = {word: stem for word in words if description.stem_of[word] != stem}
        if change and _cuttable(change):
            whole = {word: stem for word in change if not description.is_cut(word)}
            kept += description.attempt(change) or (
                0 < len(whole) < len(change) and description.attempt(whole)
            )
    return kept


def dissolve_signatures(description: Description) -> int:
    """Leave whole the words of a doubtful signature."""
    kept = 0
    for signature in _doubtful(description):
        stems = sorted(description.stems_in.get(signature, ()))
        words = [stem + suffix for stem in stems for suffix in signature if suffix]
        change = {word: word if word in description.attested else None for word in words}
        kept += description.attempt(change)
    return kept


def split_signatures(description: Description) -> int:
    """Read a doubtful NULL.ine.ly as the known NULL.ine and NULL.ly, which share its stems.

    This comes last, since the other moves take a stem to have one signature.
    """
    doubtful, kept = _doubtful(description), 0
    known = description.stems_in.keys() - doubtful
    beginning_with = defaultdict(list)
    for part in sorted(known, key=lambda part: (-len(description.stems_in[part]), part)):
        beginning_with[next(filter(None, part), "")].append(part)
    for signature in doubtful:
        suffixes = set(signature)
        for part in filter(suffixes.issuperset, beginning_with[next(filter(None, signature))]):
            rest = tuple(suffix for suffix in signature if suffix not in part)
            other = ("", *rest) if "" in part and ("", *rest) in known else rest
            if other in known and description.attempt_sharing(signature, (part, other)):
                kept += 1
                break
    return kept


def _leading(description: Description) -> list[Signature]:
    stems_in = description.stems_in
    shared = [s for s, stems in stems_in.items() if len(s) > 1 and len(stems) > 1]
    shared.sort(key=lambda signature: (-letters_saved(signature, stems_in[signature]), signature))
    return shared[:LEADING_SIGNATURES]


def _known_suffixes(description: Description, leading: list[Signature]) -> set[str]:
    """Those of the leading signatures, and any that most of a large one's stems also take."""
    known = set(chain.from_iterable(leading))
    words = sorted(description.attested)
    for signature in leading:
        stems = description.stems_in[signature]
        if len(stems) >= _LARGE_SIGNATURE:
            endings = Counter(
                word[len(stem) :]
                for stem in stems
                for word in words[bisect(words, stem) : bisect(words, stem + _LAST_CHARACTER)]
            )
            known.update(ending for ending, count in endings.items() if 2 * count > len(stems))
    return known - {""}


def _possible_stems(words: Iterable[str], suffixes: set[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for size in sorted({len(suffix) for suffix in suffixes}):
        for word in words:
            if word[-size:] in suffixes and len(word) - size >= SHORTEST_STEM:
                found[word[:-size]].append(word[-size:])
    return {stem: sorted(endings) for stem, endings in found.items()}


def _doubtful(description: Description) -> list[Signature]:
    return sorted(
        signature
        for signature, stems in description.stems_in.items()
        if any(signature) and letters_saved(signature, stems) <= SAFE_SAVING
    )


def _cuttable(change: Mapping[str, str]) -> bool:
    return all(cuttable(word, len(stem)) for word, stem in change.items() if word != stem)


def _shared_beginning(signature: Signature) -> str:
    shared = signature[0] if len(signature) > 1 else ""
    while not signature[-1].startswith(shared):
        shared = shared[:-1]
    return shared
