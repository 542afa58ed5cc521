"""A form for each analysis, made from its declaration, and what a filled form asks for."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from inspect import Parameter
from typing import Any, Literal, get_args, get_origin

from textropy.analyses.reuse import Shelf
from textropy.analysis import declaration, kinds_of
from textropy.catalog import ANALYSES
from textropy.errors import InputError
from textropy.options import Role, flag, option_helps, options_of, role_of
from textropy.result import Result
from textropy.text import Corpus, Reading, Text
from textropy.web.calls import Call
from textropy.web.uploads import SAMPLE, Uploads

Kind = Literal["texts", "file", "saved", "choice", "switch", "whole", "real", "list", "words"]
Filled = Mapping[str, Sequence[str]]


class FieldError(InputError):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


@dataclass(frozen=True)
class Field:
    parameter: Parameter
    help: str = ""

    @property
    def name(self) -> str:
        return self.parameter.name

    @property
    def is_input(self) -> bool:
        return self.parameter.kind != Parameter.KEYWORD_ONLY

    @property
    def takes_several(self) -> bool:
        return self.parameter.kind == Parameter.VAR_POSITIONAL

    @property
    def prefers_a_corpus(self) -> bool:
        return Text not in kinds_of(self.parameter)

    @property
    def is_required(self) -> bool:
        return self.parameter.default is Parameter.empty and self.kind != "list"

    @property
    def default(self) -> Any:
        return None if self.parameter.default in (Parameter.empty, ()) else self.parameter.default

    @property
    def hints(self) -> list[Any]:
        return within(self.parameter.annotation)

    @property
    def choices(self) -> tuple[str, ...]:
        return next((get_args(hint) for hint in self.hints if get_origin(hint) is Literal), ())

    @property
    def kind(self) -> Kind:
        signs: dict[Kind, object] = {
            "texts": Text in self.hints or Corpus in self.hints,
            "file": Role.READS in self.hints,
            "saved": Role.WRITES in self.hints,
            "choice": self.choices,
            "switch": bool in self.hints,
            "whole": int in self.hints,
            "real": float in self.hints,
            "list": self.takes_several or self.parameter.default == (),
        }
        return next((kind for kind, sign in signs.items() if sign), "words")

    def values(self, typed: Sequence[str], uploads: Uploads) -> list[Any]:
        """Nothing, if the field was left empty."""
        typed = [entry for entry in typed if entry.strip()]
        if not typed and self.is_required and self.kind != "saved":
            raise InputError("Choose a file for this, or add one.")
        match self.kind:
            case "texts":
                return [key if key == SAMPLE else uploads.known(key) for key in typed]
            case "file":
                return [uploads.known(key) for key in typed]
            case "saved" if typed or self.is_required:
                return [f"{uploads.begin()}/textropy.model"]
            case "switch":
                return [True for _ in typed]
            case "whole" | "real":
                return [number(entry, int if self.kind == "whole" else float) for entry in typed]
            case "list":
                return [
                    line.strip() for entry in typed for line in entry.splitlines() if line.strip()
                ]
        return [stop_words(entry) if self.name == "stop_words" else entry for entry in typed]


def within(hint: Any) -> list[Any]:
    return [hint, *(inner for argument in get_args(hint) for inner in within(argument))]


def number(typed: str, kind: type[int | float]) -> float:
    try:
        return kind(typed)
    except ValueError:
        raise InputError(f'"{typed}" is not a {"whole " * (kind is int)}number.') from None


def stop_words(typed: str) -> str:
    """A language's code, or a list that its first comma keeps from being a path."""
    words = typed.replace(",", " ").split()
    return typed.strip() if re.fullmatch("[A-Za-z]{2}", typed.strip()) else ",".join(["", *words])


def is_offered(function: Callable[..., Result]) -> bool:
    """Not those that exist to run a program, or to index the server's own folders."""
    parameters = declaration(function).signature.parameters.values()
    return not any(
        Shelf in kinds_of(p) or (role_of(p.annotation) is Role.RUNS and p.default is not None)
        for p in parameters
    )


OFFERED = {name: function for name, function in ANALYSES.items() if is_offered(function)}


@cache
def option_fields(owner: Callable[..., Any]) -> list[Field]:
    helps, options = option_helps(owner), options_of(owner)
    return [Field(p, helps[p.name]) for p in options if role_of(p.annotation) is not Role.RUNS]


def fields_of(analysis: str) -> list[Field]:
    function = OFFERED[analysis]
    return [*map(Field, declaration(function).inputs), *option_fields(function)]


def call_of(analysis: str, filled: Filled, uploads: Uploads) -> Call:
    """Only declared fields are read, so a request can set nothing else."""
    shares, options, saved = [], {}, []
    for field in [*fields_of(analysis), *option_fields(Reading)]:
        try:
            values = field.values(filled.get(field.name, ()), uploads)
        except InputError as error:
            raise FieldError(field.name, str(error)) from error
        if field.is_input and values:
            shares.append(tuple(values))
        elif values and values[0] != field.default:
            options[field.name] = tuple(values) if field.kind == "list" else values[0]
        saved += values if field.kind == "saved" else []
    return Call(analysis, tuple(shares), tuple(options.items()), tuple(saved))


def field_at_fault(call: Call, message: str) -> str:
    """The option that a message names, by preference one that was set; else the first input."""
    fields = [*fields_of(call.analysis), *option_fields(Reading)]
    named = {flag(field.name): field.name for field in fields if not field.is_input}
    mentioned = [named[word] for word in re.findall(r"--[a-z-]+", message) if word in named]
    chosen = [name for name in mentioned if name in dict(call.options)]
    return next(iter(chosen or mentioned), fields[0].name)
