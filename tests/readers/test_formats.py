import pytest
from documents import docx, epub, paragraph, pdf, read, source, tei, zipped

from textropy.errors import InputError
from textropy.readers.formats import OLE_MAGIC, is_document
from textropy.readers.gutenberg import unwrapped

DOCUMENTS = {
    "TEI": tei("<p>rose</p>").encode("utf-16"),
    "HTML": b"\n<!doctype html><p>rose",
    "EPUB": epub(["rose"]),
    "DOCX": docx(paragraph("rose")),
    "PDF": pdf([["rose"]]),
}


@pytest.mark.parametrize("kind", DOCUMENTS)
@pytest.mark.parametrize("name", ["stdin", "a.txt", "a.PDF"])
def test_content_decides(kind, name):
    text = read(name, DOCUMENTS[kind])
    assert (text.source.strip(), text.origins[0].format) == ("rose", kind)


@pytest.mark.parametrize("kind", ["EPUB", "DOCX", "PDF"])
def test_damage_is_named(kind):
    with pytest.raises(InputError, match="damaged"):
        read(f"a.{kind}", DOCUMENTS[kind][:60])


def test_bytes_and_plain_text_are_read_as_they_are():
    assert read("a.html", "<p>a", tokens="bytes").source == "<p>a"
    assert read("a.txt", "<p> is a tag").source == "<p> is a tag"


def test_a_zip_of_texts_is_no_document():
    assert is_document(source("a.zip", DOCUMENTS["EPUB"]))
    assert not is_document(source("a.zip", zipped({"word/a.txt": "a"})))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (OLE_MAGIC, "old Word"),
        (OLE_MAGIC + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        (rb"{\rtf1 a}", "RTF"),
        (zipped({"mimetype": "", "content.xml": ""}), "OpenDocument"),
    ],
    ids=["doc", "locked", "rtf", "odt"],
)
def test_unread_formats_are_named(content, cause):
    with pytest.raises(InputError, match=cause):
        read("a.docx", content)


@pytest.mark.parametrize(("kind", "margin"), [("html", 0.01), ("epub", 0.01), ("pdf", 0.1)])
def test_one_book_counts_alike_in_every_format(data, kind, margin):
    def count(name):
        return len(unwrapped(read(name, (data / "formats" / name).read_bytes())).words)

    assert count(f"alice.{kind}") == pytest.approx(count("alice-utf8-bom.txt"), rel=margin)
