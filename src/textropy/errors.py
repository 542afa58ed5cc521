"""The errors that users can cure. Each message names the cause and the cure."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """A file, a text or an option that textropy cannot work with."""


class TooShortError(InputError):
    """A text, or a corpus, too small for the method that was asked for."""


class TooManyError(InputError):
    """A job past a stated limit."""


def unknown(kind: str, name: object, choices: Iterable[object]) -> InputError:
    """The error for a name that is not among the choices, with the likeliest intention."""
    names = [str(choice) for choice in choices]
    guess = "".join(f" Did you mean {near}?" for near in get_close_matches(str(name), names, 1))
    listing = ", ".join(names[:20]) + (", …" if len(names) > 20 else "")
    return InputError(f'There is no {kind} "{name}".{guess} The choices are: {listing or "none"}.')
