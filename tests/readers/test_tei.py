import pytest
from documents import names, read, tei, words

from textropy.errors import InputError


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<l>rose<note>sic</note></l><l>ro<hi>s</hi><!-- x -->e</l>", "rose rose"),
        ("<sp><speaker>A</speaker><p>one<lb/>two</p></sp>", "one two"),
        ('<p>gar-\n <pb break="no"/><fw>12</fw>\n<lb break="no"/> den gate</p>', "garden gate"),
        ("<p>t<choice>\n<sic>eh</sic>\n<corr>he</corr>\n</choice>n</p>", "then"),
        ("<p><app><note>n</note><rdg>a</rdg><rdg>b</rdg></app></p>", "a"),
        ("<p><subst><del>old</del><add>new</add></subst></p>", "new"),
        ('<p xml:id="x">a</p><p xml:id="x">b</p>', "a b"),
        ("<s><w>a</w><w>b</w><pc>.</pc></s>", "a b ."),
        ("<p>caf&eacute; &amp; <![CDATA[&eacute;]]></p>", "café & &eacute;"),
    ],
)
def test_only_the_text_is_read(body, expected):
    assert words("a.xml", tei(body)) == expected


def test_divisions_header_and_what_was_left_out():
    scenes = '<div type="scene" n="1"><p>a</p></div><div><head>Storm</head><p>b</p></div>'
    text = read("a.xml", tei(f'<div type="act" n="2">{scenes}<trailer>end</trailer></div>'))
    assert names(text) == ["act 2, scene 1", "Storm", "act 2"]
    assert text.sections[0].metadata == {"type": "scene", "act": "2", "scene": "1"}
    assert text.metadata == {"title": "Tale", "author": "Ann"}
    assert text.left_out == {"the TEI header": 8, "front and back matter": 7}


@pytest.mark.parametrize(
    ("declared", "saved"),
    [("ISO-8859-7", "iso-8859-7"), ("ISO-8859-7", "utf-8"), ("UTF-8", "utf-16")],
)
def test_encodings(declared, saved):
    document = tei("<p>λόγος</p>", f'<?xml version="1.0" encoding="{declared}"?>')
    assert words("a.xml", document.encode(saved)) == "λόγος"


def test_only_the_files_own_entities_are_used(write):
    prolog = '<!DOCTYPE TEI SYSTEM "tei.dtd" [<!ENTITY e {}>]>'
    assert words("a.xml", tei("<p>&e;</p>", prolog.format('"own"'))) == "own"
    other = write("other.txt", "outside").as_uri()
    with pytest.raises(InputError, match="entity &e;"):
        read("a.xml", tei("<p>&e;</p>", prolog.format(f'SYSTEM "{other}"')))
    with pytest.raises(InputError, match="entity &unheard;"):
        read("a.xml", tei("<p>&unheard;</p>", prolog.format('"own"')))


def test_an_external_dtd_is_not_loaded(write):
    dtd = write("tei.dtd", '<!ENTITY e "outside">').as_uri()
    with pytest.raises(InputError, match="entity &e;"):
        read("a.xml", tei("<p>&e;</p>", f'<!DOCTYPE TEI SYSTEM "{dtd}">'))


def test_an_external_parameter_entity_is_not_loaded(write):
    dtd = write("more.ent", '<!ENTITY e "outside">').as_uri()
    with pytest.raises(InputError, match="entity"):
        read("a.xml", tei("<p>&e;</p>", f'<!DOCTYPE TEI [<!ENTITY % m SYSTEM "{dtd}"> %m;]>'))


def test_deep_nesting():
    assert words("a.xml", tei("<hi>" * 2000 + "a" + "</hi>" * 2000)) == "a"
    with pytest.raises(InputError, match="deep"):
        read("a.xml", tei("<hi>" * 9000 + "a" + "</hi>" * 9000))


def test_a_file_cut_short_is_named():
    with pytest.raises(InputError, match=r"a\.xml is damaged"):
        read("a.xml", tei("<p>a</p>")[:-9])


def test_other_xml_is_read_whole_with_a_note():
    text = read("a.xml", "<r><a>one</a><a>t<b>w</b>o</a></r>")
    assert text.source.split() == ["one", "two"]
    assert "not TEI" in text.notes[0]
