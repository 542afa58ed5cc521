"""`attribute`: its accuracy, its speed against a character SVM, and on large sets of references."""

import numpy as np
import pandas as pd
from timing import alone, data, generated_text, seconds, show

import textropy
from textropy import Corpus


def svm(known, questioned):
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    chunks, authors = [], []
    for path in sorted(known.glob("*/*.txt")):
        words = path.read_text("utf-8").split()
        for start in range(0, len(words), 500):
            chunks.append(" ".join(words[start : start + 500]))
            authors.append(path.parent.name)
    letters = TfidfVectorizer(analyzer="char", ngram_range=(1, 4), sublinear_tf=True, min_df=2)
    return make_pipeline(letters, LinearSVC()).fit(chunks, authors).predict(questioned)


def generated(authors, works, words):
    source, count = generated_text(authors * works * words + 2000), authors * works
    size = len(source) * words // (count * words + 2000)
    texts = [source[i * size : (i + 1) * size] for i in range(count)]
    known = Corpus.from_frame(pd.DataFrame({"text": texts, "author": np.arange(count) // works}))
    textropy.attribute(known, Corpus.from_dict({"questioned": source[count * size :]}))


def verdicts(language, part):
    folder = data() / "authorship" / language
    known, asked = (textropy.read_corpus(folder / name) for name in ("known", part))
    truth = pd.read_csv(folder / "truth.tsv", sep="\t", index_col="id").author
    table = textropy.attribute(known, asked).table
    return table.assign(
        right=table.author == table.text.map(truth), given=table.verdict != "undecided"
    )


def accuracy():
    for part in ("q500", "q2000", "outsiders"):
        table = pd.concat(verdicts(language, part) for language in ("english", "italian"))
        if part == "outsiders":
            show(
                "outsiders given a verdict", table.given[table.text.str.startswith("o2000")].mean()
            )
        else:
            show(f"{part}: best candidate right", table.right.mean())
            show(f"{part}: verdicts given", table.given.mean())
            show(f"{part}: of those, right", table.right[table.given].mean())


if __name__ == "__main__":
    accuracy()
    folder = data() / "authorship" / "english"
    asked = {path.stem: path.read_text("utf-8") for path in sorted(folder.glob("q*/*.txt"))}
    ours = seconds(
        lambda: textropy.attribute(textropy.read_corpus(folder / "known"), Corpus.from_dict(asked)),
        2,
    )
    peer = seconds(lambda: svm(folder / "known", list(asked.values())), 1)
    show("training, calibration and 400 verdicts, times faster than the SVM", peer / ours, ">=", 2)
    took, peak = alone(generated, 200, 2, 25_000)
    show("200 candidates of 50,000 words, GB", peak, "<=", 4)
    show("the same, against the 25 novelists", took / ours)
    show(
        "30 texts of 150,000 words, against the 25 novelists",
        alone(generated, 10, 3, 150_000)[0] / ours,
    )
