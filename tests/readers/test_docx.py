from documents import docx, names, paragraph, read, words


def test_tracked_changes_are_accepted_and_the_margins_left_out():
    body = (
        "<w:p>\n<w:r><w:t>ro</w:t></w:r>\n<w:del><w:r><w:delText>pe</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>se</w:t><w:tab/><w:t>red</w:t></w:r></w:ins>"
        "<w:r><w:instrText>PAGE</w:instrText></w:r></w:p>"
        f"<w:tbl><w:tr><w:tc>{paragraph('a')}</w:tc><w:tc>{paragraph('b')}</w:tc></w:tr></w:tbl>"
    )
    text = read("a.docx", docx(body, header1=paragraph("Top"), footnotes=paragraph("Aside")))
    assert text.source.split() == ["rose", "red", "a", "b"]
    assert text.left_out == {
        "tracked deletions": 2,
        "field codes": 4,
        "page headers and footers": 3,
        "notes": 5,
    }


def test_headings_in_any_language_begin_sections():
    styles = '<w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>'
    body = "".join(paragraph(name, "Titre1") + paragraph("mot") for name in ("Un", "Deux"))
    assert names(read("a.docx", docx(body, styles=styles))) == ["Un", "Deux"]


def test_a_text_box_is_read_once():
    box = paragraph("box")
    body = f"<w:p><posOffset>42</posOffset><Choice>{box}</Choice><Fallback>{box}</Fallback></w:p>"
    assert words("a.docx", docx(body)) == "box"
