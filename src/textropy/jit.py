"""Loops that arrays cannot express, compiled by numba at their first call."""

from collections.abc import Callable
from functools import update_wrapper
from threading import RLock
from typing import Any, TypeVar, cast

from textropy.progress import announce

F = TypeVar("F", bound=Callable[..., Any])

_lock = RLock()


class Kernel:
    """Importing numba takes half a second, so it waits until a kernel of this module is called."""

    def __init__(self, function: Callable[..., Any], **options: Any) -> None:
        update_wrapper(self, function)
        self.function, self.options = function, options
        self.compiled: Any = None

    def __call__(self, *arguments: Any) -> Any:
        if self.compiled is None:
            self.wake()
            announce("Loading compiled code (the first time takes some seconds)")
        return self.compiled(*arguments)

    def wake(self) -> None:
        """Put compiled functions in place of the module's kernels, so they can call each other."""
        with _lock:
            names = self.function.__globals__
            own = {
                name: other
                for name, other in names.items()
                if isinstance(other, Kernel) and other.function.__globals__ is names
            }
            made = {name: other.dispatcher() for name, other in own.items()}
            names.update(made)
            for name, other in own.items():
                other.compiled = made[name]

    def dispatcher(self) -> Any:
        from numba import njit

        options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, **self.options}
        try:
            return njit(cache=True, **options)(self.function)
        except RuntimeError:  # no cache folder can be written
            return njit(**options)(self.function)


def kernel(function: F) -> F:
    """Kernels that call each other must share a file, or numba's cache goes stale."""
    return cast(F, Kernel(function))


def in_place(function: F) -> F:
    """A kernel that makes no array. It counts no references, so it compiles and runs faster."""
    return cast(F, Kernel(function, _nrt=False))


def inlined(function: F) -> F:
    """A small kernel for other kernels' inner loops, where passing arrays would cost."""
    return cast(F, Kernel(function, inline="always"))
