"""The program: its commands, and how it ends."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import Literal

from cyclopts import App, CycloptsError, Group, Parameter

from textropy.analysis import declaration
from textropy.catalog import ANALYSES, QUESTIONS
from textropy.cli.batch_command import add_batch
from textropy.cli.commands import command_for
from textropy.cli.serve_command import serve
from textropy.errors import InputError
from textropy.inputs import usage
from textropy.render.terminal import HARMLESS
from textropy.version import __version__

BAD_INPUT, INTERRUPTED, BROKEN_PIPE = 2, 130, 141


def application(arguments: Sequence[str] = ()) -> App:
    """If the arguments name a command, other analyses are left out, which saves start-up time."""
    only = arguments[0] if arguments and arguments[0] in (*ANALYSES, "batch", "serve") else None
    app = App(
        name="textropy",
        help="Measure a text without knowing its language.\n\n"
        "Try: textropy report sample:python --out report.html",
        help_format="plaintext",
        version=__version__,
        default_parameter=Parameter(negative=()),
        result_action="return_value",
        suppress_keyboard_interrupt=False,
    )
    for question, functions in QUESTIONS.items():
        group = Group.create_ordered(question)
        for place, function in enumerate(functions):
            declared = declaration(function)
            if only in (None, declared.name):
                line = f"Usage: {usage(declared)} [OPTIONS]"
                command = command_for(function)
                app.command(command, name=declared.name, group=group, usage=line, sort_key=place)
    group = Group.create_ordered("Without a terminal, or on a whole library?")
    app.command(serve, group=group)
    add_batch(app, group, list(arguments))
    app.command(completion, group=Group.create_ordered("Setting up"))
    return app


def completion(shell: Literal["bash", "zsh", "fish", "powershell"], /) -> None:
    """Print a script that lets Tab complete commands and options.

    For bash, put this in ~/.bashrc: source <(textropy completion bash)

    Args:
        shell: The shell that is to run the script.
    """
    print(application(["completion"]).generate_completion(shell=shell))


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="")
    app = application(arguments)
    try:
        app(arguments, exit_on_error=False, print_error=False)
        sys.stdout.flush()
    except (InputError, CycloptsError) as error:
        return fail(str(error))
    except MemoryError:
        return fail("This job needs more memory than the machine has. Try a smaller input.")
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes standard output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE if isinstance(error, BrokenPipeError) else fail(f"{error}.")
    return 0


def run() -> int:
    """The program itself. It is short-lived, so searching often for garbage is a waste."""
    gc.set_threshold(100_000)
    return main()


def fail(message: str) -> int:
    print(f"textropy: {message.translate(HARMLESS)}", file=sys.stderr)
    return BAD_INPUT
