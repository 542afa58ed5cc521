"""A command for each analysis, made from its declaration."""

import inspect
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Group, Parameter, Token

from textropy.analysis import declaration
from textropy.cli.output import Output
from textropy.cli.progress_bars import progress_bars
from textropy.inputs import carried_out, is_corpus, shared_out
from textropy.options import option_helps, options_of
from textropy.result import Result
from textropy.text import Reading

OPTIONS, OUTPUT, READING = map(Group.create_ordered, ("Options", "Output", "Reading"))


def flags(owner: Callable[..., Any], group: Group) -> list[inspect.Parameter]:
    """The keyword parameters of a function or a dataclass, each with its help."""
    helps = option_helps(owner)
    hints = {p: str | None if is_corpus(p) else p.annotation for p in options_of(owner)}
    return [
        p.replace(annotation=Annotated[hint, Parameter(help=helps[p.name], group=group)])
        for p, hint in hints.items()
    ]


def taken(options: dict[str, Any], owner: Callable[..., Any]) -> dict[str, Any]:
    return {p.name: options.pop(p.name) for p in options_of(owner) if p.name in options}


def with_parameters(command: Callable[..., None], *parameters: inspect.Parameter) -> None:
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}


def as_typed(_: Any, tokens: Sequence[Token]) -> Any:
    return tokens[0].value


# Declared as paths so that a shell completes file names, though some are queries.
PLACE = Annotated[Path, Parameter(converter=as_typed, group=Group("Inputs", show=False))]
PLACES = inspect.Parameter("places", inspect.Parameter.VAR_POSITIONAL, annotation=PLACE)


def command_for(function: Callable[..., Result]) -> Callable[..., None]:
    declared = declaration(function)

    def command(*places: str, **options: Any) -> None:
        output = Output(**taken(options, Output))
        with progress_bars():
            result = carried_out(function, shared_out(declared, places), options)
            printed = output.deliver(result)
        output.show(result, printed)

    shared = [*flags(Output, OUTPUT), *flags(Reading, READING)]
    with_parameters(command, PLACES, *flags(function, OPTIONS), *shared)
    command.__doc__ = "\n\n".join(declared.paragraphs)
    return command
