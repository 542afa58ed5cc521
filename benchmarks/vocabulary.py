"""Counting and all fits, against zipfR's three models. RSCRIPT names an R that has zipfR."""

import os
import subprocess

from timing import data, seconds, show

import textropy

PEER = """
suppressMessages(library(zipfR))
words <- scan(gzfile(commandArgs(TRUE)[1]), "", quote = "", quiet = TRUE)
fit <- function() { s <- vec2spc(words); for (m in c("zm", "fzm", "gigp")) lnre(m, s) }
cat(min(replicate(3, system.time(suppressWarnings(fit()))["elapsed"])))
"""

path = data() / "hapax/gltrv10_27.txt.gz"
command = [os.environ.get("RSCRIPT", "Rscript"), "-e", PEER.strip().replace("\n", ";"), path]
peer = float(subprocess.run(command, check=True, capture_output=True).stdout)
whole = seconds(lambda: textropy.vocabulary(textropy.read(path)), runs=7)
book = textropy.read(path)
fits = seconds(lambda: textropy.vocabulary(book), runs=7)
show("reading, counting and seven fits, times faster than zipfR", peer / whole, ">=", 10)
show("the fits alone", peer / fits)
