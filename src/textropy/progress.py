"""Long work reports its steps here. Nothing is shown unless the caller listens."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Listener = Callable[[str, int, int], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Call `listener(task, done, total)` at each step of the work done inside this block."""
    previous = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(previous)


def announce(task: str, done: int = 0, total: int = 1) -> None:
    if listener := _listener.get():
        listener(task, done, total)


def track(items: Collection[T], task: str) -> Iterator[T]:
    for done, item in enumerate(items):
        announce(task, done, len(items))
        yield item
