import numpy as np
import pytest

from textropy import InputError
from textropy.storage import Format

MODEL = Format("toy model", 1)


def parts(fields, arrays):
    return fields["words"], arrays["weights"].tolist()


def test_a_model_comes_back_whole(tmp_path):
    MODEL.save(tmp_path / "m", {"words": ["é", "\0"]}, {"weights": np.arange(3)})
    assert MODEL.load(tmp_path / "m", parts) == (["é", "\0"], [0, 1, 2])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (Format("tagger", 1).packed({}, {}), "is a tagger"),
        (Format("toy model", 2).packed({}, {}), "later textropy"),
        (MODEL.packed({}, {}), "damaged"),
        (MODEL.packed({"words": []}, {"weights": np.arange(99)})[:-30], "damaged"),
        (b"some words", "not a textropy toy model"),
    ],
    ids=["kind", "version", "incomplete", "truncated", "text"],
)
def test_other_files_are_refused(write, content, cause):
    with pytest.raises(InputError, match=cause):
        MODEL.load(write("m", content), parts)


def test_a_pickle_is_never_loaded(tmp_path):
    np.savez(tmp_path / "m.npz", header=np.array([print], object))
    with pytest.raises(InputError):
        MODEL.load(tmp_path / "m.npz", parts)
