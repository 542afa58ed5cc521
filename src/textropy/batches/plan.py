"""What is to be done to each text, in a form that a worker on another machine can follow."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from textropy.analysis import Declaration, declaration, kinds_of, published, versions
from textropy.catalog import ANALYSES
from textropy.errors import InputError, unknown
from textropy.files import is_file, read_file
from textropy.inputs import is_corpus, loaded, parted, usage, without_choosing
from textropy.options import Role, flag, role_of
from textropy.render.data import plain
from textropy.result import Result
from textropy.text import Body, Reading, Text
from textropy.text.cutting import CUTS
from textropy.text.patterns import Pattern

Analysis = Callable[..., Result]

NEED_SEVERAL_TEXTS = ("keyness", "translations")


def objection(declared: Declaration) -> str | None:
    """Why an analysis cannot run on each text alone."""
    first, *others = declared.inputs
    if any(p.default is p.empty and p.kind != p.VAR_POSITIONAL for p in others):
        return "needs two inputs"
    if Text in kinds_of(first) and declared.name not in NEED_SEVERAL_TEXTS:
        return None
    writes = any(role_of(p.annotation) is Role.WRITES for p in declared.options)
    return "writes one file" if writes else "compares texts with one another"


def suitable(analysis: str | Analysis) -> Analysis:
    if isinstance(analysis, str):
        if (name := analysis.replace("_", "-")) not in ANALYSES:
            choices = (n for n, f in ANALYSES.items() if not objection(declaration(f)))
            raise unknown("analysis", analysis, choices)
        analysis = ANALYSES[name]
    if reason := objection(declared := declaration(analysis)):
        raise InputError(
            f"{declared.name} {reason}, and a batch takes one text at a time. "
            f"Run it by itself: {usage(declared)}"
        )
    return analysis


def takes_queries(declared: Declaration) -> bool:
    return any(p.kind == p.VAR_POSITIONAL for p in declared.inputs[1:])


@dataclass(frozen=True)
class Plan:
    """`files` holds the path and the content of each file that an option names."""

    function: Analysis
    queries: tuple[str, ...]
    options: dict[str, Any]
    reading: Reading
    files: dict[str, tuple[str, bytes]]

    @classmethod
    def of(cls, analysis: str | Analysis, queries: Sequence[str], options: dict[str, Any]) -> Self:
        """Whatever would fail for every text is refused here."""
        declared = declaration(function := suitable(analysis))
        shared, own = parted(options)
        reading = Reading.of(shared)
        if reading.join or reading.group_by:
            raise InputError("A batch takes one text at a time. Leave out --join and --group-by.")
        if queries and not takes_queries(declared):
            raise InputError(f"{declared.name} takes no queries, and was given {queries[0]}.")
        for name in (*CUTS, "pattern"):
            Pattern(name, getattr(reading, name) or "")
        paths = reading.files | ({"tagger": reading.tagger} if reading.tagger else {})
        paths.pop("metadata", None)
        for option in declared.options:
            value, role = own.get(option.name), role_of(option.annotation)
            if option.default is option.empty and value is None:
                raise InputError(f"{declared.name} needs {flag(option.name)}.")
            if value and role is Role.WRITES:
                raise InputError(f"Every text would write the same {flag(option.name)}. Omit it.")
            if isinstance(value, str | Path) and role is Role.READS:
                paths[option.name] = str(value)
            if isinstance(value, str | Path) and is_corpus(option):
                (own[option.name],) = loaded(option, [str(value)], without_choosing(shared))
        checked = declared.checked((Text.from_string(""), *queries), own)
        own = {option.name: checked[option.name] for option in declared.options}
        files = {name: (path, read_file(path)) for name, path in paths.items()}
        return cls(function, tuple(queries), own, reading, files)

    def record(self) -> dict[str, Any]:
        """All that the results depend on, beside the texts."""
        declared = declaration(self.function)
        options = {p.name: published(p, self.options[p.name]) for p in declared.options}
        hashes = {name: sha256(data).hexdigest() for name, (_, data) in self.files.items()}
        for name, value in self.options.items():
            if isinstance(value, Body):
                sources = json.dumps([(text.name, text.source) for text in value.texts])
                hashes[name] = sha256(sources.encode()).hexdigest()
        return {
            "analysis": declared.name,
            "queries": list(self.queries),
            "settings": plain(options | self.reading.published()),
            "option_files": hashes,
            "versions": versions(),
        }

    @contextmanager
    def unpacked(self) -> Iterator[Self]:
        """The plan with copies of the option files that this machine lacks."""
        lacking = {
            name: (path, data)
            for name, (path, data) in self.files.items()
            if not (is_file(path) and read_file(path) == data)
        }
        if not lacking:
            yield self
            return
        with TemporaryDirectory() as folder:
            copies: dict[str, Any] = {}
            for name, (path, data) in lacking.items():
                copy = Path(folder, name, Path(path).name)
                copy.parent.mkdir()
                copy.write_bytes(data)
                copies[name] = str(copy)
            options = {name: copies.pop(name, value) for name, value in self.options.items()}
            yield replace(self, options=options, reading=replace(self.reading, **copies))
