from io import BytesIO

import mido
import pytest

from textropy import read, read_corpus
from textropy.errors import InputError


def symbols(text):
    seen = [view.vocabulary[view.ids].tolist() for view in (text.words, text.view("characters"))]
    assert seen[0] == seen[1]
    return " ".join(seen[0])


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_fasta_records(write, ending, encoding):
    content = ";note\n>cat Felis catus\nacG\n\n4 T-N*\n>dog\nGG\n".replace("\n", ending)
    corpus = read_corpus(write("pets.fa", content.encode(encoding)))
    assert {text.name: symbols(text) for text in corpus} == {"cat": "A C G T N", "dog": "G G"}
    assert corpus["cat"].metadata == {"title": "Felis catus"}


def test_one_record_takes_the_files_name_and_prose_beside_it_is_skipped(write):
    for name in ("cat", "dog"):
        write(f"pets/{name}.txt", ">NC_1\n" + "ACGT" * 9)
    corpus = read_corpus(write("pets/LICENCE.txt", "> Quoted, and free\nto use.").parent)
    assert corpus.names == ["cat", "dog"]
    assert "LICENCE.txt" in corpus.notes[0]


SERIES = [
    "0.8\n1.25\n1.25\n0.9\n1\n",
    "0,8\r\n1,25\r\n1,25\r\n0,9\r\n1\r\n",
    "Patient 12\n\nRR (s)\n0,8\n1,25\n\n1,25\nNA\n0,9\n1,0\n",
    'rr\n"0,8"\n"1,25"\n"1,25"\n"0,9"\n1\n',
    "time;rr\n0,1;0,8\n0,2;1,25\n0,3;1,25\n0,4;0,9\n0,5;1\n;\n",
    "1,800\n2,950\n3,950\n4,900\n5,910\n",
    "day,price\n2020-01-01,8\n2020-01-02,12\n2020-01-03,12\n2020-01-04,9\n2020-01-05,10\n",
    "# t x\n 1   −2\n 2   1e1\n 3   10\n 4   -.5\n 5   0\n",
    "1\t800\t\n2\t1,250.5\t\n3\t1,250.5\t\n4\t900\t\n5\t1,000\t\n",
    "800\n1,250\n1,250\n900\n1,000\n",
    "800,5\n1.250,5\n1.250,5\n900\n1.000,0\n",
    "800,5\n1 250,5\n1 250,5\n900\n1 000,0\n".replace(" ", "\xa0"),
]


@pytest.mark.parametrize("content", SERIES)
@pytest.mark.parametrize("name", ["beats.txt", "beats.csv"])
def test_series_as_people_save_it(write, name, content):
    assert symbols(read(write(name, content), tokens="series")) == "up down down up"


def test_series_column_is_chosen_by_name(write):
    path = write("two.csv", "A,B\n1,3\n3,1\n2,2\n")
    assert symbols(read(path, tokens="series", text_column="b")) == "down up"
    with pytest.raises(InputError, match=r"several columns of numbers \(a, b\)"):
        read(path, tokens="series")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.fasta", ">a\nAC\n>b\nAC\nA?C\n", "Line 5 of .* holds “\\?”"),
        ("a.fasta", ">a\n", "no sequence"),
        ("a.csv", "rr\n1\n\n2\n3x\n4\n", "Line 5 of .* holds “3x”"),
        ("a.csv", "no numbers here\n", "holds no numbers"),
        ("a.csv", "7\n", "two numbers"),
        ("a.abc", "X:1\nT:Silence\n", "no ABC tune"),
        ("a.mid", b"MThd\0\0\0\6\0\1\0\1\0\x60MTrk\0\0\0\x09\0", "damaged"),
    ],
)
def test_bad_files_are_named(write, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(write(name, content), tokens="series" if name.endswith("csv") else None)


@pytest.mark.parametrize(
    ("melody", "body", "expected"),
    [
        ("rhythm", "K:C\nA2 B/ c// d3/2 e", "1 1/4 1/8 3/4"),
        ("rhythm", "M:2/4\nK:C\nAB z c", "1/4 1/2"),
        ("rhythm", "L:1/4\nK:C\nA>B c<d (3efg a2-|a b", "3/2 1/2 1/2 3/2 2/3 2/3 2/3 3"),
        (
            "rhythm",
            'K:C\n"Am"!fermata!{gab}A [CEG]2 % face\nw: bad cab\n|[1 B [L:1/4]c d',
            "1/2 1 1/2 1",
        ),
        ("rhythm", "V:1\nV:2\nK:C\nV:1\nAB|\nV:2\nC4|\n[V:1] c2d|\n\nA bad face.", "1/2 1/2 1"),
        ("pitch", "K:D\nD F =F F | F c c' C,", "+4 -1 +0 +1 +7 +12 -36"),
        ("pitch", "K:G Dorian\nG A B c d e f", "+2 +1 +2 +2 +2 +1"),
        ("both", "K:Bbm\nB2 [Fd] f", "1:+3 1/2:+4"),
    ],
)
def test_abc(write, melody, body, expected):
    assert (
        symbols(read(write("tune.txt", f"X:1\nT:A cabbage\n{body}\n"), melody=melody)) == expected
    )


def test_abc_tune_book(write):
    book = read_corpus(write("b.abc", "L:1/4\n\nX:1\nT:Reel\nK:C\nAB\n\nX:2\nL:1/8\nK:C\nAB\n"))
    assert {text.name: symbols(text) for text in book} == {"Reel": "1", "b 2": "1/2"}


def test_midi_melody_is_the_high_voice_and_not_the_drums(write):
    file, saved = mido.MidiFile(ticks_per_beat=96), BytesIO()
    for channel, notes in [(0, [(0, 40), (96, 41)]), (9, [(0, 99), (9, 99)]), (1, MELODY)]:
        file.add_track().extend(
            mido.Message("note_on", channel=channel, time=wait, note=note) for wait, note in notes
        )
    file.save(file=saved)
    assert symbols(read(write("tune", saved.getvalue()), melody="both")) == "1/2:+2 1/3:-1"


MELODY = [(0, 60), (0, 72), (49, 74), (31, 73)]


def test_a_series_that_only_rises_is_queried(write):
    assert "only rises" in read(write("a.csv", "t,rr\n1,\n2,\n3,\n"), tokens="series").notes[0]
