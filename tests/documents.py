"""Small documents built in code, and a short way to read them."""

from io import BytesIO
from zipfile import ZipFile

from textropy.readers.formats import read_document
from textropy.readers.sources import Source
from textropy.text import Reading

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def source(name, content):
    return Source.of(name, name, content if isinstance(content, bytes) else content.encode())


def read(name, content, **options):
    return read_document(source(name, content), Reading.of(options))[0]


def words(name, content):
    return " ".join(read(name, content).source.split())


def names(text):
    return [section.name for section in text.sections]


def zipped(files):
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tei(body, prolog=""):
    return (
        f'{prolog}<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt>'
        "<title>Tale</title><author>Ann<idno>7</idno></author></titleStmt></fileDesc></teiHeader>"
        f"<text><front>Preface</front><body>{body}</body></text></TEI>"
    )


def epub(chapters, extra=None):
    """The manifest and the archive list the chapters backwards: only the spine is in order."""
    numbers = range(len(chapters))
    items = "".join(f'<item id="c{n}" href="part%20{n}.xhtml"/>' for n in reversed(numbers))
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    page = "<html><head><title/><script/></head><body>{}</body></html>"
    files = {
        "META-INF/container.xml": '<container><rootfile full-path="b/p.opf"/></container>',
        "b/p.opf": "<package><metadata><title>Tale</title><creator>Ann</creator></metadata>"
        f"<manifest>{items}</manifest><spine>{spine}</spine></package>",
        **{f"b/part {n}.xhtml": page.format(chapters[n]) for n in reversed(numbers)},
    }
    return zipped(files | (extra or {}))


def docx(body, **parts):
    parts["document"] = f"<w:body>{body}</w:body>"
    files = {
        f"word/{name}.xml": f"<w:{name} {WORD}>{xml}</w:{name}>" for name, xml in parts.items()
    }
    return zipped({"[Content_Types].xml": "<Types/>", **files})


def paragraph(characters, style="Normal"):
    return (
        f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{characters}</w:t></w:r></w:p>'
    )


def pdf(pages, bookmarks=None, trailer=""):
    """Each page is a list of lines, or None for a picture. Bookmarks map pages to titles."""
    kids = [f"{4 + 2 * n} 0 R" for n in range(len(pages))]
    first_mark = 4 + 2 * len(pages)
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/Outlines<</First {first_mark} 0 R>>>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(kids)}]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for lines in pages:
        stream = "BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"
        if lines is not None:
            stream = "BT /F 10 Tf 12 TL 50 750 Td " + "".join(f"({x})' " for x in lines) + "ET"
        objects += [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        ]
    for page, title in (bookmarks or {}).items():
        objects.append(f"<</Title({title})/Dest[{kids[page]}/Fit]/Next {len(objects) + 2} 0 R>>")
    file, table = BytesIO(), ["0000000000 65535 f \n"]
    file.write(b"%PDF-1.4\n")
    for number, body in enumerate(objects, 1):
        table.append(f"{file.tell():010} 00000 n \n")
        file.write(f"{number} 0 obj\n{body}\nendobj\n".encode())
    file.write(
        f"xref\n0 {len(table)}\n{''.join(table)}trailer\n<</Size {len(table)}/Root 1 0 R{trailer}>>"
        f"\nstartxref\n{file.tell()}\n%%EOF".encode()
    )
    return file.getvalue()
