"""Reading files within a limit, writing them safely, and the cache."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from io import BufferedIOBase, BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from textropy.errors import InputError

LARGEST_FILE = 1 << 30

# Path.is_file raises on a name that is too long, as a list of words may be.
is_file = os.path.isfile


@dataclass(frozen=True)
class Origin:
    """The bytes that something was read from. `path` is never published with a result."""

    name: str
    sha256: str
    size: int
    path: str | None = None
    encoding: str | None = None
    format: str = "plain text"

    @classmethod
    def of(cls, name: str, data: bytes, path: str | None = None, **more: Any) -> Origin:
        absolute = path and os.path.abspath(path)  # noqa: PTH100 - Path is slow for 10,000 files
        return cls(name, sha256(data).hexdigest(), len(data), absolute, **more)

    def published(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "path"}


def read_file(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            size = os.fstat(file.fileno()).st_size
            refuse_past_limit(size, path)
            return file.read() if size else read_within_limit(file, path)
    except FileNotFoundError:
        raise InputError(f"{path}: no such file. Check its name and folder.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def read_within_limit(stream: BinaryIO | BufferedIOBase, place: str) -> bytes:
    data = BytesIO()
    while block := stream.read(1 << 20):
        data.write(block)
        refuse_past_limit(data.tell(), place)
    return data.getvalue()


def refuse_past_limit(size: int, place: str) -> None:
    if size > LARGEST_FILE:
        raise InputError(
            f"{place} holds more than {LARGEST_FILE >> 20:,} MB, the most that is read from one "
            "file. Split it into smaller files."
        )


def decoded(data: bytes, place: str, encoding: str | None = None) -> tuple[str, str]:
    """The characters of a file, and the encoding that was used."""
    import chardet

    encoding = encoding or chardet.detect(data, max_bytes=len(data) or 1)["encoding"]
    if encoding is None:
        raise InputError(
            f"{place} is not text in any format that textropy reads. Save it as plain text, "
            "name its --encoding, or count its bytes with --tokens bytes."
        )
    try:
        return data.decode(encoding).removeprefix("\ufeff"), encoding
    except LookupError:
        raise InputError(f'There is no --encoding "{encoding}". Try utf-8 or cp1252.') from None
    except UnicodeError as error:
        raise InputError(
            f"{place} is not in the encoding {encoding} ({error}). "
            "Name the right one with --encoding, or save the file as UTF-8."
        ) from error


def refuse_to_overwrite(path: Path, inputs: Iterable[str]) -> None:
    if path.exists() and any(is_file(other) and path.samefile(other) for other in inputs):
        raise InputError(f"{path} is an input, and would be lost. Save under another name.")


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path, f".{os.urandom(8).hex()}.part", "Save it elsewhere.") as file:
        file.write(data)


@contextmanager
def replacing(path: Path, draft_name: str, cure: str) -> Iterator[BinaryIO]:
    """Leave at `path` either all that is written or what was there before."""
    draft = path.with_name(draft_name)
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. {cure}") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    """The bytes kept under `name` in the user's cache, made and kept now if there are none."""
    from platformdirs import user_cache_path

    path = Path(os.environ.get("TEXTROPY_CACHE") or user_cache_path("textropy")) / name
    with suppress(OSError):
        return path.read_bytes()
    data = make()
    with suppress(OSError, InputError):  # a read-only cache only costs time
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    return data
