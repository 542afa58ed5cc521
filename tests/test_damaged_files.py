"""Stored files whose checksums hold and whose content does not, as fuzz/run.py makes them."""

import json
import shutil
from functools import reduce
from operator import getitem
from pathlib import Path

import numpy as np
import pytest
from documents import zipped

from textropy import Index, InputError
from textropy.taggers.tagger import Tagger

STORED = Path(__file__).parent / "stored"


def damage(path, keys, value):
    """A key of None stands for the first one."""
    arrays = dict(np.load(path))
    header = json.loads(arrays["header"].tobytes())
    parent = reduce(getitem, keys[:-1], header["fields"])
    parent[next(iter(parent)) if keys[-1] is None else keys[-1]] = value
    arrays["header"] = np.frombuffer(json.dumps(header).encode(), np.uint8)
    with path.open("wb") as file:
        np.savez(file, **arrays)


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        (["marks"], 0.5),
        (["tags", 0], "\ud800"),
        (["lemmas", None], []),
        (["lemmas", "NOUN", None], 1),
        (["lemmas", "NOUN", ""], "a"),
        (["splitter", "contractions", None], []),
        (["splitter", "contractions", None], ["a", "\n"]),
    ],
)
def test_a_tagger_with_a_damaged_field_is_refused(tmp_path, keys, value):
    damage(path := shutil.copy(STORED / "tagger-1-hmm.model", tmp_path / "m"), keys, value)
    with pytest.raises(InputError, match="damaged"):
        Tagger.load(path)


@pytest.mark.parametrize(
    ("keys", "value"),
    [(["slots", None], 2**40), (["files", 0, 0], "\0"), (["files", 0, 5, 0, 0], None)],
)
def test_an_index_with_a_damaged_field_is_refused(tmp_path, keys, value):
    folder = shutil.copytree(STORED / "index-1/index", tmp_path / "index")
    damage(folder / "textropy-index.npz", keys, value)
    with pytest.raises(InputError, match="damaged"):
        Index.open(folder)


@pytest.mark.parametrize("shape", ["(3", f"({2**60},)}}"])
def test_a_damaged_array_header_is_refused(write, shape):
    header = f"{{'descr': '|u1', 'fortran_order': False, 'shape': {shape}\n".encode()
    member = b"\x93NUMPY\1\0" + len(header).to_bytes(2, "little") + header
    with pytest.raises(InputError, match="damaged"):
        Tagger.load(write("m", zipped({"header.npy": member})))
