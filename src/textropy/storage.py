"""Trained models on disk: NumPy archives with a JSON header. Loading one runs no code."""

from __future__ import annotations

import json
import os
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar
from zipfile import BadZipFile, ZipFile

import numpy as np
from numpy.typing import NDArray

from textropy.errors import InputError
from textropy.files import read_file, refuse_past_limit, write_atomically

T = TypeVar("T")
Arrays = Mapping[str, NDArray[Any]]

HEADER = "header"
DAMAGE = (
    BadZipFile,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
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
            data.seek(0)
            arrays = dict(np.load(data, allow_pickle=False))
            header = json.loads(arrays.pop(HEADER).tobytes())
            self.check(header, place)
            return build(header["fields"], arrays)
        except InputError:
            raise
        except (*DAMAGE, AttributeError) as error:
            raise InputError(
                f"{place} is not a textropy {self.kind}, or it is damaged. Make it again."
            ) from error

    def check(self, header: Mapping[str, Any], place: str) -> None:
        if header["textropy"] != self.kind:
            raise InputError(f"{place} is a {header['textropy']}, and a {self.kind} is needed.")
        if header["version"] > self.version:
            raise InputError(f"{place} was made by a later textropy. Upgrade to open it.")
