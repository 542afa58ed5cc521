"""Users' regular expressions, which may be malformed or take for ever."""

from __future__ import annotations

from collections.abc import Iterator

from textropy.errors import InputError
from textropy.lazy import regex
from textropy.options import flag

PATIENCE_SECONDS, CHARACTERS_A_SECOND = 5.0, 200_000


class Pattern:
    """The value of an option. In it, ^ and $ match at each line."""

    def __init__(self, option: str, pattern: str) -> None:
        self.named = f'{flag(option)} "{pattern}"'
        try:
            self.compiled = regex.compile(pattern, regex.MULTILINE)
        except (regex.error, RecursionError) as error:
            raise InputError(
                f"{self.named} is not a regular expression: {error}. "
                "Put a backslash before each of . * + ? ( ) [ ] that stands for itself."
            ) from error

    def search(self, passage: str) -> regex.Match[str] | None:
        return next(self.finditer(passage), None)

    def finditer(self, passage: str) -> Iterator[regex.Match[str]]:
        seconds = PATIENCE_SECONDS + len(passage) / CHARACTERS_A_SECOND
        try:
            yield from self.compiled.finditer(passage, timeout=seconds)
        except TimeoutError:
            raise InputError(
                f"{self.named} takes too long to match. Avoid nested repeats, as in (a+)+."
            ) from None
