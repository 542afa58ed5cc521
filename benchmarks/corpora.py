"""Many small files against one large one, and tables and archives at ten times the size."""

import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from timing import generated_text, seconds, show

import textropy

FILES = 10_000


def reading_seconds(path, **options):
    return seconds(lambda: textropy.read_corpus(path, **options).words, runs=2)


def documents(count, words):
    whole = generated_text(count * words)
    size = len(whole) // count
    return [whole[n * size : (n + 1) * size] for n in range(count)]


def zipped(frame, path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in frame.text.items():
            archive.writestr(f"{name}.txt", text)


WRITERS = {
    "csv": lambda frame, path: frame.to_csv(path),
    "jsonl": lambda frame, path: frame.to_json(path, orient="records", lines=True),
    "xlsx": lambda frame, path: frame.to_excel(path),
    "zip": zipped,
}

with TemporaryDirectory() as scratch:
    for words, target in ((1000, ("<=", 3)), (200, ())):
        folder, texts = Path(scratch, str(words)), documents(FILES, words)
        folder.mkdir()
        for number, text in enumerate(texts):
            (folder / f"{number}.txt").write_text(text)
        (whole := Path(scratch, "whole.txt")).write_text("".join(texts))
        ratio = reading_seconds(folder) / reading_seconds(whole)
        show(f"{FILES:,} files of {words:,} words, against one file", ratio, *target)
        ratio = reading_seconds(folder, encoding="utf-8") / reading_seconds(whole, encoding="utf-8")
        show("the same with --encoding", ratio)
    for extension, save in WRITERS.items():
        path, times = Path(scratch, f"a.{extension}"), []
        for count in (FILES // 10, FILES):
            save(pd.DataFrame({"text": texts[:count]}), path)
            times.append(reading_seconds(path))
        show(f"{extension}, ten times the size", times[1] / times[0], "<=", 13)
