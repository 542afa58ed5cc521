import pytest
from documents import names, pdf, read, words

from textropy.errors import InputError


def test_running_heads_and_page_numbers_are_left_out():
    bodies = ["oak", "ash", "elm", "fir"]
    text = read("a.pdf", pdf([["TREES", body, f"- {n} -"] for n, body in enumerate(bodies, 7)]))
    assert text.source.split() == bodies
    assert names(text) == ["page 1", "page 2", "page 3", "page 4"]
    assert text.left_out == {"running heads and page numbers": 41}


def test_broken_words_are_joined_across_lines_and_pages():
    pages = [["an extraor-", "dinary gar-"], ["den gate"]]
    assert words("a.pdf", pdf(pages)) == "an extraordinary garden gate"


def test_bookmarks_give_the_sections():
    text = read("a.pdf", pdf([["a"], ["b"], ["c"]], {0: "One", 2: "Two"}))
    assert names(text) == ["One", "Two"]
    assert text.sections[1].metadata == {"page": "3"}


def test_scans_are_named():
    assert "1 of its 2 pages (2)" in read("a.pdf", pdf([["a"], None])).notes[0]
    with pytest.raises(InputError, match="scan"):
        read("a.pdf", pdf([None]))


def test_a_password_is_named():
    key = "0" * 32
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({key})/U({key})>>/ID[(a)(a)]"
    with pytest.raises(InputError, match="encrypted"):
        read("a.pdf", pdf([["a"]], trailer=lock))
