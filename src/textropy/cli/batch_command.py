"""`textropy batch`: a subcommand for each analysis that can take one text."""

from collections.abc import Callable
from typing import Annotated, Any

from cyclopts import App, Group, Parameter

from textropy.analysis import declaration
from textropy.batches.library import Batching, batch
from textropy.batches.plan import Analysis, objection, suitable, takes_queries
from textropy.catalog import ANALYSES
from textropy.cli.commands import OPTIONS, OUTPUT, PLACES, READING, flags, with_parameters
from textropy.cli.output import Output
from textropy.cli.progress_bars import progress_bars
from textropy.errors import InputError
from textropy.inputs import shared_out
from textropy.render.terminal import prose
from textropy.text import Reading

USAGE = "Usage: textropy batch {} CORPUS {}--out FOLDER [OPTIONS]"


def add_batch(app: App, group: Group, arguments: list[str]) -> None:
    """Add the command. `arguments` is the whole command line, which may name the analysis."""
    usage = USAGE.format("ANALYSIS", "")
    parent = App(
        name="batch",
        help="Run one analysis on every text of a library.\n\n"
        "It writes summary.csv and the full tables to a folder, and resumes where it stopped. "
        "For the options, try: textropy batch keywords --help",
        usage=usage,
        group=group,
    )
    app.command(parent)
    if arguments[:1] not in (["batch"], ["completion"]):
        return
    names = [name for name, function in ANALYSES.items() if not objection(declaration(function))]
    if len(arguments) > 1 and not arguments[1].startswith("-"):
        names = [name for name in names if name == arguments[1]]
    for name in names:
        line = USAGE.format(name, "QUERIES... " * takes_queries(declaration(ANALYSES[name])))
        parent.command(batch_for(ANALYSES[name]), name=name, usage=line)
    if not names:

        @parent.default
        def refuse(*_: Annotated[str, Parameter(allow_leading_hyphen=True)]) -> None:
            suitable(arguments[1])
            raise InputError(usage)


def batch_for(function: Analysis) -> Callable[..., None]:
    declared = declaration(function)

    def command(*places: str, **options: Any) -> None:
        if not places:
            raise InputError("Name the folder, archive or table that holds the texts.")
        texts, queries = shared_out(declared, places) if takes_queries(declared) else (places, ())
        with progress_bars():
            result = batch(function, texts, *queries, **options)
        Output().show(result, prose(result.findings[0]) + "\n")

    shared = [*flags(Batching, OUTPUT), *flags(Reading, READING)]
    with_parameters(command, PLACES, *flags(function, OPTIONS), *shared)
    command.__doc__ = declared.paragraphs[0]
    return command
