"""From the places that a user names to the inputs of an analysis."""

from collections.abc import Callable, Sequence
from inspect import Parameter
from typing import Any

from textropy.analyses.reuse import Index, Shelf, is_index
from textropy.analysis import Declaration, declaration, kinds_of
from textropy.errors import InputError
from textropy.files import is_file
from textropy.options import options_of
from textropy.reading import read_corpus
from textropy.result import Result
from textropy.text import Corpus, Reading, Text

Reader = Callable[..., Corpus]

CHOOSING = ("metadata", "where", "group_by")


def usage(declared: Declaration) -> str:
    def placeholder(parameter: Parameter) -> str:
        name = "TEXT|CORPUS" if {Text, Corpus} <= {*kinds_of(parameter)} else parameter.name.upper()
        name += "..." if parameter.kind == parameter.VAR_POSITIONAL else ""
        return name if parameter.default is parameter.empty else f"[{name}]"

    return " ".join(["textropy", declared.name, *map(placeholder, declared.inputs)])


def shared_out(declared: Declaration, places: Sequence[str]) -> list[Sequence[str]]:
    """The places of each input: one each, unless only one input could take the rest."""
    first, *others = declared.inputs
    if not others and ({Corpus, Shelf} & {*kinds_of(first)} or first.kind == first.VAR_POSITIONAL):
        shares = [places]
    elif others and others[-1].kind == first.VAR_POSITIONAL:
        # Queries follow the texts, of which a shell's *.txt may have made several.
        texts = 1 + next((i for i, p in enumerate(places[1:]) if not names_a_file(p)), 0)
        shares = [places[:texts], places[texts:]]
    else:
        shares = [[place] for place in places]
    needed = sum(parameter.default is parameter.empty for parameter in declared.inputs)
    if not (places and needed <= len(shares) <= len(declared.inputs)):
        raise InputError(f"{len(places)} input(s) given, but the command is: {usage(declared)}")
    return shares


def names_a_file(place: str) -> bool:
    return "." in place and is_file(place)


def is_corpus(option: Parameter) -> bool:
    return Corpus in kinds_of(option)


def loaded(
    parameter: Parameter, places: Sequence[str], options: dict[str, Any], read: Reader = read_corpus
) -> list[Any]:
    """The arguments that these places make for one input."""
    kinds = kinds_of(parameter)
    if Shelf in kinds:
        return [Shelf(tuple(places), options)]
    if {Text, Corpus} & {*kinds} and (place := next(filter(is_index, places), None)):
        if Index not in kinds:
            raise InputError(
                f"{place} is an index, which holds no words. Name the folder of texts, or give the "
                "index as the SOURCES of `sources` or `reuse`."
            )
        return [Index.open(place)]
    if Corpus in kinds:
        corpus = read(*places, **options)
        return [corpus[0].noting(*corpus.notes) if Text in kinds and len(corpus) == 1 else corpus]
    if Text in kinds and parameter.kind == parameter.VAR_POSITIONAL and options.get("group_by"):
        corpus = read(*places, **options)
        return [text.noting(*corpus.notes) for text in corpus]
    return [read(place, **options).joined() if Text in kinds else place for place in places]


def carried_out(
    function: Callable[..., Result],
    shares: Sequence[Sequence[str]],
    options: dict[str, Any],
    read: Reader = read_corpus,
) -> Result:
    """An analysis, from the places of each input, and its options with those of reading.

    The options that choose texts by their metadata apply to the first input alone.
    """
    declared, inputs = declaration(function), []
    reading, own = parted(options)
    for parameter, share in zip(declared.inputs, shares, strict=False):
        inputs += loaded(parameter, share, reading, read)
        reading = without_choosing(reading)
    for option in filter(is_corpus, declared.options):
        if place := own.get(option.name):
            (own[option.name],) = loaded(option, [place], reading, read)
    return function(*inputs, **own)


def parted(options: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The options of reading, and the analysis's own."""
    own = dict(options)
    return {p.name: own.pop(p.name) for p in options_of(Reading) if p.name in own}, own


def without_choosing(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name not in CHOOSING}
