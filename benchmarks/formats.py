"""Each document format is read in time linear in its size."""

import sys
from functools import partial
from pathlib import Path

from timing import generated_words, seconds, show

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from documents import docx, epub, paragraph, pdf, read, tei

GROWTH = 8


def marked_up(pages, heading):
    return [f"<div><{heading}>Part</{heading}><p>{'</p><p>'.join(p)}</p></div>" for p in pages]


BUILDERS = {
    "tei": lambda pages: tei("".join(marked_up(pages, "head"))),
    "html": lambda pages: "".join(marked_up(pages, "h2")),
    "epub": lambda pages: epub(marked_up(pages, "h2")),
    "docx": lambda pages: docx("".join(paragraph(line) for page in pages for line in page)),
    "pdf": pdf,
}


def main():
    words = generated_words(400_000).reshape(-1, 50, 10)
    pages = [[" ".join(line) for line in page] for page in words]
    for kind, build in BUILDERS.items():
        small, large = (
            seconds(partial(read, f"a.{kind}", build(part)))
            for part in (pages[: len(pages) // GROWTH], pages)
        )
        show(f"{kind}: time a word at {GROWTH} times the size", large / small / GROWTH, "<=", 1.5)


if __name__ == "__main__":
    main()
