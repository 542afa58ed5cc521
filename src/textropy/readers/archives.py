"""Zip archives: of texts, and as the wrapping of EPUB, DOCX and xlsx."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from lzma import LZMAError
from zipfile import BadZipFile, ZipFile

from textropy.errors import InputError
from textropy.files import refuse_past_limit
from textropy.readers.sources import Source

ZIP_MAGIC = b"PK\x03\x04"
ENCRYPTED = 0x1


@contextmanager
def opened(source: Source) -> Iterator[ZipFile]:
    """The archive, if its declared size is within the limit. zipfile reads no more than that."""
    try:
        with ZipFile(BytesIO(source.data)) as archive:
            refuse_past_limit(sum(entry.file_size for entry in archive.infolist()), source.place)
            if any(entry.flag_bits & ENCRYPTED for entry in archive.infolist()):
                raise InputError(f"{source.place} is encrypted. Unpack it with its password.")
            yield archive
    except (BadZipFile, EOFError, OSError, LZMAError, NotImplementedError, zlib.error) as error:
        raise InputError(f"{source.place} is damaged ({error}). Fetch or save it again.") from error
