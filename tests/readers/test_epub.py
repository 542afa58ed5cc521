import pytest
from documents import epub, names, read, words

from textropy.errors import InputError


def locking(path):
    return {"META-INF/encryption.xml": f'<encryption><CipherReference URI="{path}"/></encryption>'}


def test_the_spine_gives_the_order():
    text = read("a.epub", epub(["<h1>Sea</h1>one", "two"]))
    assert text.source.split() == ["Sea", "one", "two"]
    assert names(text) == ["Sea", "part 1"]
    assert text.metadata == {"title": "Tale", "author": "Ann"}


def test_drm_is_named_but_an_obfuscated_font_is_harmless():
    assert words("a.epub", epub(["one"], locking("b/font.otf"))) == "one"
    with pytest.raises(InputError, match="DRM"):
        read("a.epub", epub(["one"], locking("b/part%200.xhtml")))


def test_a_missing_chapter_is_named():
    with pytest.raises(InputError, match=r"lacks b/part 0\.xhtml"):
        read("a.epub", epub(["one"]).replace(b"part 0", b"part 9"))
