"""Heavy libraries, imported at their first use so that `--help` and small jobs start at once."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["ArrowArray", "pa", "pc", "pd", "regex", "scipy"]


class LazyModule:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(import_module(self._name), attribute)


if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa
    import pyarrow.compute as pc
    import regex
    import scipy
    from pyarrow import Array as ArrowArray
else:
    # For fields: from Python 3.15 a dataclass looks up `pa.Array`, which would import Arrow.
    ArrowArray = Any
    pa = LazyModule("pyarrow")
    pc = LazyModule("pyarrow.compute")
    pd = LazyModule("pandas")
    regex = LazyModule("regex")
    scipy = LazyModule("scipy")
