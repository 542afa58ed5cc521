"""`themes` and `sections`: their cost beside `keywords`, and how it grows."""

from functools import partial

from timing import data, generated_words, seconds, show

import textropy


def paged(pages):
    rows = generated_words(pages * 20).reshape(pages, 20)
    return textropy.Text.from_string(
        "".join(f"#\n{' '.join(row)}\n" for row in rows), "pages", split="^#"
    )


novel = textropy.read(data() / "books/en/moby.txt")
ranking = seconds(partial(textropy.keywords, novel))
for analysis in (textropy.themes, textropy.sections):
    show(f"{analysis.__name__} / keywords", seconds(partial(analysis, novel)) / ranking, "<=", 4)
small, large = (seconds(partial(textropy.sections, paged(n)), runs=2) for n in (10_000, 100_000))
show("100,000 sections / 10,000", large / small, "<=", 12)
