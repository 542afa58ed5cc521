"""The types of options, and the one check of a value against its type."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from numbers import Integral, Real
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from textropy.errors import InputError, unknown


@dataclass(frozen=True)
class Range:
    least: float
    most: float = 10**15


class Role(Enum):
    """What an option reaches outside the analysis."""

    READS = auto()
    WRITES = auto()
    RUNS = auto()


InputFile = Annotated[Path | str, Role.READS]
OutputFile = Annotated[Path | str, Role.WRITES]
Positive = Annotated[int, Range(1)]
Natural = Annotated[int, Range(0)]


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def role_of(hint: Any) -> Role | None:
    roles = (part if isinstance(part, Role) else role_of(part) for part in get_args(hint))
    return next(filter(None, roles), None)


def check_option(name: str, value: Any, hint: Any) -> None:
    """Refuse a value outside the choices or the range that its type declares."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        if value is not None or NoneType not in arguments:
            check_option(name, value, arguments[0])
    elif origin is Literal and value not in arguments:
        raise unknown(flag(name), value, arguments)
    elif origin is Annotated and isinstance(arguments[1], Range):
        kind, allowed = arguments
        number, noun = (Integral, "whole number") if kind is int else (Real, "number")
        if not isinstance(value, number) or not allowed.least <= value <= allowed.most:
            raise InputError(
                f"{flag(name)} is {value!r}; give a {noun} from {allowed.least:,}"
                + (" up." if allowed.most == Range.most else f" to {allowed.most:,}.")
            )


@cache
def signature_of(owner: Callable[..., Any]) -> inspect.Signature:
    """The signature of a function or a dataclass, with its annotations evaluated."""
    hints = get_type_hints(owner, include_extras=True)
    parameters = inspect.signature(owner).parameters.values()
    return inspect.Signature([p.replace(annotation=hints[p.name]) for p in parameters])


def options_of(owner: Callable[..., Any]) -> list[inspect.Parameter]:
    return [p for p in signature_of(owner).parameters.values() if p.kind == p.KEYWORD_ONLY]


def option_helps(owner: Callable[..., Any]) -> dict[str, str]:
    """What the docstring's Args say of each parameter."""
    from docstring_parser.google import parse

    described = parse(owner.__doc__).params
    return {p.arg_name: " ".join((p.description or "").split()) for p in described}
