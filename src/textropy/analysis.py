"""An analysis is one function. Its signature and docstring are its only declaration."""

from __future__ import annotations

import inspect
import os
import platform
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, wraps
from inspect import Parameter
from numbers import Real
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, get_args

import numpy as np
from icu4py import icu_version

from textropy.errors import InputError, unknown
from textropy.files import Origin, is_file, read_file, refuse_to_overwrite
from textropy.options import Role, check_option, options_of, role_of, signature_of
from textropy.result import About, Result
from textropy.text import Body, Corpus, Text
from textropy.version import __version__

P = ParamSpec("P")
R = TypeVar("R", bound=Result)


@dataclass(frozen=True)
class Declaration:
    """Positional parameters are the inputs, and keyword parameters the options.

    The docstring's paragraphs are the purpose, how to read the result, and then the method.
    """

    function: Callable[..., Result]

    @property
    def signature(self) -> inspect.Signature:
        return signature_of(self.function)

    @property
    def inputs(self) -> list[Parameter]:
        return [p for p in self.signature.parameters.values() if p.kind != p.KEYWORD_ONLY]

    @property
    def options(self) -> list[Parameter]:
        return options_of(self.function)

    @property
    def name(self) -> str:
        return self.function.__name__.replace("_", "-")

    @cached_property
    def paragraphs(self) -> list[str]:
        prose = (inspect.getdoc(self.function) or "").partition("\nArgs:")[0].replace("`", "")
        return [" ".join(paragraph.split()) for paragraph in prose.split("\n\n")]

    @property
    def about(self) -> About:
        return About(self.name, "".join(self.paragraphs[1:2]), " ".join(self.paragraphs[2:]))

    def checked(self, inputs: tuple[Any, ...], options: dict[str, Any]) -> dict[str, Any]:
        """Every argument by name, with the defaults."""
        for name in options.keys() - self.signature.parameters.keys():
            raise unknown(f"option of {self.name}", name, [p.name for p in self.options])
        bound = self.signature.bind(*inputs, **options)
        bound.apply_defaults()
        for option in self.options:
            check_option(option.name, bound.arguments[option.name], option.annotation)
        for parameter in self.signature.parameters.values():
            for value in each(parameter, bound.arguments[parameter.name]):
                self.check_input(parameter, value)
        arguments = dict(bound.arguments)
        if written := self.paths(arguments, Role.WRITES):
            read = [origin.path for origin in self.origins(arguments) if origin.path]
            for path in written:
                refuse_to_overwrite(Path(path), read)
        return arguments

    def values(self, arguments: dict[str, Any]) -> list[tuple[Parameter, Any]]:
        return [
            (p, v) for p in self.signature.parameters.values() for v in each(p, arguments[p.name])
        ]

    def paths(self, arguments: dict[str, Any], role: Role) -> list[str]:
        named = (value for p, value in self.values(arguments) if role_of(p.annotation) is role)
        return [os.path.abspath(v) for v in named if isinstance(v, str | Path)]  # noqa: PTH100

    def origins(self, arguments: dict[str, Any]) -> list[Origin]:
        bodies = (value for _, value in self.values(arguments) if isinstance(value, Body))
        files = (
            Origin.of(Path(path).name, read_file(path), path, format="file")
            for path in filter(is_file, self.paths(arguments, Role.READS))
        )
        return [*dict.fromkeys(origin for body in bodies for origin in body.files_read), *files]

    def check_input(self, parameter: Parameter, value: Any) -> None:
        kinds = kinds_of(parameter)
        if {Text, Corpus} & set(kinds) and not isinstance(value, kinds):
            wanted, maker = ("Text", "read") if Text in kinds else ("Corpus", "read_corpus")
            raise InputError(
                f"{self.name} takes a {wanted} as `{parameter.name}`, not a "
                f"{type(value).__name__}. Make one with textropy.{maker}(path)."
            )

    def completed(self, result: R, arguments: dict[str, Any]) -> R:
        """The result with its settings, its provenance and the notes of reading."""
        bodies = [value for _, value in self.values(arguments) if isinstance(value, Body)]
        origins = self.origins(arguments)
        options = {p.name: published(p, arguments[p.name]) for p in self.options}
        reading = bodies[0].reading_used.published() if bodies else {}
        settings = {**options, **reading, **result.settings}
        return replace(
            result,
            about=self.about,
            subject=result.subject or ", ".join(named.name for named in bodies or origins),
            notes=[*dict.fromkeys([*result.notes, *(n for b in bodies for n in b.reading_notes)])],
            settings=settings,
            provenance={
                "inputs": [origin.published() for origin in origins],
                "versions": versions(),
            },
            inputs=[
                *result.inputs,
                *(origin.path for origin in origins if origin.path),
                *self.paths(arguments, Role.WRITES),
            ],
        )


def kinds_of(parameter: Parameter) -> tuple[Any, ...]:
    return get_args(parameter.annotation) or (parameter.annotation,)


def each(parameter: Parameter, value: Any) -> Iterator[Any]:
    yield from value if parameter.kind == parameter.VAR_POSITIONAL else (value,)


def published(option: Parameter, value: Any) -> Any:
    """A file by its name alone, and an object by what it is."""
    if isinstance(value, str | Path) and role_of(option.annotation) in (Role.READS, Role.WRITES):
        return Path(value).name
    if isinstance(value, Body):
        return value.name
    if isinstance(value, list | tuple):
        return [published(option, item) for item in value]
    if isinstance(value, str | Real | None):
        return value
    return getattr(value, "__name__", type(value).__name__)


def versions() -> dict[str, str]:
    """ICU's is among them because its dictionaries decide what a Chinese or Thai word is."""
    python = platform.python_version()
    return {"textropy": __version__, "Python": python, "NumPy": np.__version__, "ICU": icu_version}


@cache
def declaration(function: Callable[..., Result]) -> Declaration:
    return Declaration(inspect.unwrap(function))


def analysis(function: Callable[P, R]) -> Callable[P, R]:
    """Check the arguments before the function runs, and complete its result after."""

    @wraps(function)
    def run(*inputs: P.args, **options: P.kwargs) -> R:
        declared = declaration(function)
        arguments = declared.checked(inputs, options)
        return declared.completed(function(*inputs, **options), arguments)

    return run
