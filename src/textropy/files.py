"""Writing files safely, and the cache."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from textropy.errors import InputError


def refuse_to_overwrite(path: Path, inputs: Iterable[Path]) -> None:
    if path.exists() and any(other.exists() and path.samefile(other) for other in inputs):
        raise InputError(f"{path} is an input, and would be lost. Save under another name.")


def write_atomically(path: Path, data: bytes) -> None:
    """Leave at `path` either all of `data` or what was there before."""
    draft = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Save it elsewhere.") from error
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
