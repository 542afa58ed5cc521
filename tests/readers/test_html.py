import pytest
from documents import names, read, words

from textropy.errors import InputError


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<p>caf&eacute;</p><p>noir</p><script>var x</script><style>p{}</style>", "café noir"),
        ("<P><B>O</B>ne<BR>two<table><tr><td>a<td>b</table>", "One two a b"),
        ("<html><body>a</body></html><p>b", "a b"),
        ('a<span class="pagenum">[3]</span><a role="doc-noteref">1</a><p hidden>b</p>', "a"),
        ("<ruby>漢<rt>kan</rt></ruby>字", "漢字"),
        ('<meta charset="koi8-r">да'.encode("koi8-r"), "да"),
        ('<meta charset="iso-8859-1">l’été'.encode("cp1252"), "l’été"),
        ("<b>" * 2000 + "a", "a"),
        ("", ""),
    ],
)
def test_only_what_a_reader_sees_is_read(page, expected):
    assert words("a.html", page) == expected


def test_headings_begin_sections():
    text = read("a.html", "<title>T</title>a<h1>I.</h1><h2>Sea</h2>b<h1>End</h1>c<h1>End</h1>d")
    assert names(text) == ["a", "I. Sea", "End", "End (2)"]
    assert text.metadata == {"title": "T"}


def test_lines_are_kept_only_where_they_show():
    assert read("a.html", "<p>a\nb<br>c<pre>d\ne</pre>").source == "a b\nc\n\nd\ne\n\n"


def test_nesting_past_the_limit_loses_nothing_silently():
    with pytest.raises(InputError, match="deep"):
        read("a.html", "<b>" * 9000 + "a")
