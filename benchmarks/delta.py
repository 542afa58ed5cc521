"""From a folder to a Delta matrix. RSCRIPT names an R that has quanteda."""

import os
import subprocess

from timing import alone, data, seconds, show

import textropy

QUANTEDA = """
suppressMessages(library(quanteda))
took <- system.time({
paths <- list.files(commandArgs(TRUE)[1], "[.]txt$", full.names = TRUE)
texts <- sapply(paths, function(p) iconv(readChar(p, file.size(p), TRUE), "UTF-8", "UTF-8", " "))
rates <- dfm_weight(dfm(tokens(texts, remove_punct = TRUE)), "prop")
dist(scale(as.matrix(dfm_sort(rates)[, 1:500])), "manhattan") })
peak <- grep("VmHWM", readLines("/proc/self/status"), value = TRUE)
cat(took["elapsed"], as.numeric(gsub("[^0-9]", "", peak)) / 2^20)
"""


def delta(folder):
    return textropy.distance(textropy.read_corpus(folder), method="delta")


if __name__ == "__main__":
    from sklearn.feature_extraction.text import CountVectorizer

    folder = data() / "books/en"
    ours = seconds(lambda: delta(folder), runs=5)
    counter = CountVectorizer(input="filename", decode_error="replace")
    peer = seconds(lambda: counter.fit_transform(sorted(folder.glob("*.txt"))))
    show("times faster than scikit-learn merely counts", peer / ours, ">=", 3)
    command = [
        os.environ.get("RSCRIPT", "Rscript"),
        "-e",
        QUANTEDA.strip().replace("\n", ";"),
        folder,
    ]
    took, size = map(float, subprocess.run(command, check=True, capture_output=True).stdout.split())
    show("times faster than quanteda", took / ours, ">=", 10)
    show("share of quanteda's peak memory", alone(delta, folder)[1] / size, "<=", 0.5)
