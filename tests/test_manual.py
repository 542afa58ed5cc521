"""The manual's examples run, its links lead somewhere, and its reference is current."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
BLOCK = re.compile(r"(?ms)^```(sh|python)\n(.*?)^```")
# These wait for a person or need a network, and have tests of their own.
APART = re.compile(r"serve|gutenberg:|--scheduler|<\(")
ALICE, PINOCCHIO = "books/en/alice.txt", "books/it/pinocchio.txt"
STAND_INS = {
    "authorship/federalist/known": "known",
    "authorship/federalist/disputed": "disputed questioned essays",
    "authorship/federalist/joint": "joint",
    "authorship/federalist/joint/no18.txt": "essay.txt",
    "books/la/aeneid": "aeneid",
    "books/la/drn": "books real-books",
    ALICE: "moby.txt emma.txt novel.txt one.txt new.txt jungle.txt origin.txt pride.txt",
    PINOCCHIO: "persuasion.txt other.txt old.txt sposi.txt pinocchio.txt aeneid.txt",
    "books/it/divina.txt": "divina.txt",
    "books/la/pro-archia.txt": "unknown.txt",
    "hapax/gltrv10_27.txt.gz": "gltrv10.txt 00ws110.txt",
    "inflection/eng/train.tsv": "train.tsv",
    "inflection/eng/dev.tsv": "queries.tsv",
    "morphology/eng/words.tsv": "words.tsv",
    "sequences/hrv": "hrv",
    "sequences/mtdna": "mtdna",
    "sequences/music": "midi",
    "sequences/music/labels.tsv": "labels.tsv",
    "translations/grimm1.txt": "tale.txt",
    "treebanks/en_ewt/test.conllu.gz": "english.conllu",
    "udhr": "udhr",
    "voynich/it2a-n.txt": "IT2a-n.txt it2a-n.txt",
    "voynich/lsi-0d.txt": "LSI.txt",
    **{f"translations/dorian-{c}.txt": f"dorian-{c}.txt" for c in ("en", "fr", "de", "nl")},
}


@pytest.fixture
def desk(data, tmp_path, write, monkeypatch):
    """A folder with a file for each name that the manual uses."""
    for real, names in STAND_INS.items():
        for name in names.split():
            (tmp_path / name).symlink_to(data / real)
    rows = ["text,genre"]
    for author, book in {"Austen": "pride", "Dickens": "two-cities", "Wilde": "dorian"}.items():
        source = (data / f"books/en/{book}.txt").read_text()
        for work in range(1, 4):
            for folder in ("novels", "library", "pictures"):
                write(f"{folder}/{author}_{work}.txt", source[work * 90_000 :][:70_000])
            rows.append(f"{author}_{work},sea")
    write("novels.csv", "\n".join(rows).replace("text,", "name,"))
    shutil.copy(data / ALICE, tmp_path / "library/emma.txt")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_examples_run(page, desk, run):
    names = {"textropy": __import__("textropy")}
    for language, code in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            exec(code, names)
            continue
        for line in code.replace("\\\n", " ").splitlines():
            if "apertium" in line and not shutil.which("apertium"):
                pytest.skip("install Apertium")
            if line.startswith("textropy ") and not APART.search(line):
                done = run(*shlex.split(line, comments=True)[1:])
                assert done.status == 0, f"{line}\n{done.err}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]


def test_the_reference_is_current():
    made = runpy.run_path(ROOT / "docs/make_reference.py")["reference"]()
    assert (ROOT / "docs/reference.md").read_text("utf-8") == made, "run docs/make_reference.py"
