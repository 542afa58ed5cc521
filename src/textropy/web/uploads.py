"""The files that the page was given. They are known by keys, and never by a path from outside."""

from __future__ import annotations

import re
import secrets
import shutil
from collections.abc import AsyncIterator
from pathlib import Path, PurePosixPath

from textropy.analyses.reuse.stored import MANIFEST
from textropy.errors import InputError, TooManyError

MOST_BYTES, MOST_FILES = 1 << 30, 20_000
SAMPLE = "sample:python"
PREFIX = re.compile(r"\b[0-9a-f]{32}/")


def without_prefixes(words: str) -> str:
    """Keys as the user knows them."""
    return PREFIX.sub("", words)


class Uploads:
    """Each upload is a folder with a secret name, below which its files keep their own paths."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.keys: set[str] = set()
        self.sizes: dict[str, int] = {}
        self.used = 0

    def begin(self) -> str:
        (self.root / (upload := secrets.token_hex(16))).mkdir()
        self.keys.add(upload)
        return upload

    async def receive(self, upload: str, label: str, chunks: AsyncIterator[bytes]) -> str:
        key = f"{self.known(upload)}/{checked(label)}"
        if key in self.keys:
            raise InputError(f"There are two files named {label}. Add them one at a time.")
        if len(self.sizes) >= MOST_FILES:
            raise past_limit()
        path, self.sizes[key] = self.root / key, 0
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                async for chunk in chunks:
                    self.sizes[key] += len(chunk)
                    self.used += len(chunk)
                    if self.used > MOST_BYTES:
                        raise past_limit()
                    file.write(chunk)
        except OSError as error:
            raise InputError(f"Cannot keep {label}: {error.strerror}.") from error
        self.add(key)
        return key

    def add(self, key: str) -> None:
        self.keys.update([key, *map(str, PurePosixPath(key).parents[:-1])])

    def known(self, key: str) -> str:
        if key not in self.keys:
            raise InputError("That file is no longer here. Add it again.")
        return key

    def remove(self, upload: str) -> None:
        shutil.rmtree(self.root / self.known(upload), ignore_errors=True)
        self.keys -= {key for key in self.keys if key.partition("/")[0] == upload}
        for key in [key for key in self.sizes if key.partition("/")[0] == upload]:
            self.used -= self.sizes.pop(key)


def checked(label: str) -> str:
    parts = label.split("/")
    if any(not part.strip(". ") or "\0" in part or leaves_its_folder(part) for part in parts):
        raise InputError(f'"{label}" cannot be the name of a file. Rename it.')
    if parts[-1].lower().rstrip(". ") == MANIFEST:
        raise InputError("An index names files elsewhere on the disk. Add its texts instead.")
    return label


def leaves_its_folder(name: str) -> bool:
    return "\\" in name or Path(name).name != name


def past_limit() -> TooManyError:
    return TooManyError(
        f"The workbench holds at most {MOST_BYTES >> 20:,} MB, in {MOST_FILES:,} files. Remove "
        "some texts, or use the command line."
    )
