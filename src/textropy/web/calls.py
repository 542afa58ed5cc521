"""One analysis with its inputs and options, and the command and the Python that repeat it."""

from __future__ import annotations

import shlex
from dataclasses import dataclass
from typing import Any

from textropy.analysis import declaration, kinds_of
from textropy.catalog import ANALYSES
from textropy.inputs import is_corpus, parted, without_choosing
from textropy.options import flag
from textropy.text import Corpus, Text
from textropy.web.uploads import without_prefixes


@dataclass(frozen=True)
class Call:
    """`shares` has the places of each input, and `saved` the files that the call will write."""

    analysis: str
    shares: tuple[tuple[str, ...], ...]
    options: tuple[tuple[str, Any], ...]
    saved: tuple[str, ...] = ()

    @property
    def command(self) -> str:
        places = [without_prefixes(place) for share in self.shares for place in share]
        flags = [
            flag(name) + ("" if one is True else "=" + shlex.quote(without_prefixes(str(one))))
            for name, value in self.options
            for one in (value if isinstance(value, tuple) else [value])
        ]
        quoted = list(map(shlex.quote, places))
        dashed = any(place.startswith("-") for place in places)
        words = [*flags, "--", *quoted] if dashed else [*quoted, *flags]
        return " ".join(["textropy", self.analysis, *words])

    @property
    def python(self) -> str:
        declared = declaration(ANALYSES[self.analysis])
        reading, own = parted(dict(self.options))
        arguments = []
        for parameter, share in zip(declared.inputs, self.shares, strict=False):
            kinds = kinds_of(parameter)
            if Corpus in kinds:
                arguments.append(written("read_corpus", share, reading))
            elif (
                Text in kinds
                and parameter.kind == parameter.VAR_POSITIONAL
                and "group_by" in reading
            ):
                arguments.append("*" + written("read_corpus", share, reading))
            else:
                arguments += [
                    written("read", (p,), reading) if Text in kinds else repr(p) for p in share
                ]
            reading = without_choosing(reading)
        corpora = {option.name for option in filter(is_corpus, declared.options)}
        for name, value in own.items():
            shown = written("read_corpus", (value,), reading) if name in corpora else repr(value)
            arguments.append(f"{name}={shown}")
        lines = "".join(f"    {argument},\n" for argument in arguments)
        code = f"import textropy\n\nresult = textropy.{declared.function.__name__}(\n{lines})"
        return without_prefixes(code)


def written(reader: str, places: tuple[str, ...], options: dict[str, Any]) -> str:
    arguments = [*map(repr, places), *(f"{name}={value!r}" for name, value in options.items())]
    return f"textropy.{reader}({', '.join(arguments)})"
