"""Trained models on disk: NumPy archives with a JSON header. Loading one runs no code."""

from __future__ import annotations

import json
import os
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from io import BytesIO
from itertools import chain
from lzma import LZMAError
from pathlib import Path
from tokenize import TokenError
from typing import Any, TypeVar, get_args, get_origin
from zipfile import BadZipFile, ZipFile

import numpy as np
from numpy.typing import NDArray

from textropy.errors import InputError
from textropy.files import read_file, refuse_past_limit, write_atomically

T = TypeVar("T")
Arrays = Mapping[str, NDArray[Any]]

HEADER = "header"
DAMAGE = (
    ArithmeticError,
    AttributeError,
    BadZipFile,
    EOFError,
    LookupError,
    LZMAError,
    OSError,
    RuntimeError,
    SyntaxError,
    TokenError,
    TypeError,
    ValueError,
    zlib.error,
)


@dataclass(frozen=True)
class Format:
    """One kind of file. A later `version` must go on opening every earlier one."""

    kind: str
    version: int

    def packed(self, fields: Mapping[str, Any], arrays: Arrays) -> bytes:
        header = json.dumps({"textropy": self.kind, "version": self.version, "fields": fields})
        members: dict[str, Any] = {HEADER: np.frombuffer(header.encode(), np.uint8), **arrays}
        np.savez_compressed(packed := BytesIO(), allow_pickle=False, **members)
        return packed.getvalue()

    def save(self, path: str | os.PathLike[str], fields: Mapping[str, Any], arrays: Arrays) -> None:
        write_atomically(Path(path), self.packed(fields, arrays))

    def load(self, path: str | os.PathLike[str], build: Callable[[dict[str, Any], Arrays], T]) -> T:
        """`build` makes the model, and raises ValueError where its parts do not fit together."""
        place = os.fspath(path)
        data = BytesIO(read_file(place))
        try:
            refuse_past_limit(sum(entry.file_size for entry in ZipFile(data).infolist()), place)
            arrays = unpacked(data)
            header = json.loads(arrays.pop(HEADER).tobytes())
            self.check(header, place)
            return build(header["fields"], arrays)
        except InputError:
            raise
        except DAMAGE as error:
            raise InputError(
                f"{place} is not a textropy {self.kind}, or it is damaged. Make it again."
            ) from error

    def check(self, header: Mapping[str, Any], place: str) -> None:
        if header["textropy"] != self.kind:
            raise InputError(f"{place} is a {header['textropy']}, and a {self.kind} is needed.")
        if header["version"] > self.version:
            raise InputError(f"{place} was made by a later textropy. Upgrade to open it.")


def unpacked(data: BytesIO) -> dict[str, NDArray[Any]]:
    data.seek(0)
    try:
        return dict(np.load(data, allow_pickle=False))
    except MemoryError as error:
        raise ValueError("an array claims more room than there is") from error


def check_kinds(values: Iterable[Any], hint: Any) -> None:
    """Raise TypeError unless each of these values from a header is, say, a `dict[str, int]`."""
    values, kind = list(values), get_origin(hint) or hint
    if set(map(type, values)) - {kind}:
        raise TypeError(f"a field is no {hint}")
    if inner := get_args(hint):
        check_kinds(chain(*(map(dict.values, values) if kind is dict else values)), inner[-1])
