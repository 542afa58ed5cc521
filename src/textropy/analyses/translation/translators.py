"""Calling a translator: a Python function, or commands run without a shell."""

from __future__ import annotations

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import groupby

from textropy.errors import InputError

Translator = str | Callable[[str], str]


class TranslatorError(InputError):
    """A translator gave no translation."""


def name_of(translator: Translator) -> str:
    if isinstance(translator, str):
        return translator
    return getattr(translator, "__name__", type(translator).__name__)


def commands_of(line: str) -> list[list[str]]:
    """The words of each command. A | that stands alone ends one command and begins the next."""
    try:
        words = shlex.split(line)
    except ValueError as error:
        raise InputError(f"Cannot read the command “{line}”: {error}. Check its quotes.") from error
    commands = [list(run) for is_bar, run in groupby(words, "|".__eq__) if not is_bar]
    if not commands:
        raise InputError("A translator's command is empty. Give one such as 'apertium -u eng-spa'.")
    return commands


def translated(passage: str, translator: Translator, timeout: float) -> str:
    try:
        if isinstance(translator, str):
            for command in commands_of(translator):
                passage = output_of(command, passage, timeout)
        else:
            passage = translator(passage)
    except Exception as error:  # a user's function can raise anything, and earlier steps must stay
        reason = str(error).rstrip(".") or type(error).__name__
        raise TranslatorError(f"“{name_of(translator)}” failed: {reason}.") from error
    if not isinstance(passage, str) or not passage.strip():
        raise TranslatorError(f"“{name_of(translator)}” returned no text.")
    return passage


def output_of(command: list[str], passage: str, timeout: float) -> str:
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
    ) as process:
        try:
            output, complaint = process.communicate(passage.encode(errors="replace"), timeout)
        except subprocess.TimeoutExpired:
            kill_with_children(process)
            raise TranslatorError(f"no answer in {timeout:g} s. Raise --timeout") from None
        except BaseException:  # in a session of its own, it does not hear Ctrl-C
            kill_with_children(process)
            raise
    if process.returncode:
        said = " ".join((complaint or output).decode(errors="replace").split())[:300]
        raise TranslatorError(f"exit status {process.returncode}. {said}".strip())
    try:
        return output.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise TranslatorError("its output is not UTF-8. Set it to write UTF-8") from None


def kill_with_children(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
