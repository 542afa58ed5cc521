import pytest

from textropy import InputError, Reading
from textropy.readers.ivtff import read_ivtff
from textropy.readers.sources import Source, source_at

EVA = """#=IVTFF Eva- 2.0 M 5
# a comment
<f2r> <! $Q=A $I=H $L=A $H=@ $Y=k>
<f2r.1,@P0> <%><@H=2>ab.c,d<!not.this [x:y]>.[e:f]g[:h]<->{ckh}y/
/.i?j<$>
<f2r.2,@Lp> <@H=3>k@133;l!%m<~>n
<f1v> <! $I=Z>
<f1v.1,@Cc> o
"""
INTERLINEAR = "#=IVTFF Eva- 1.5\n<f1r>\n<f1r.1,@P0;C> cc\n<f1r.1,@P0;H> h!h\n"


def read(content, encoding="utf-8", **options):
    return read_ivtff(Source.of("v.txt", "v.txt", content.encode(encoding)), Reading(**options))


@pytest.mark.parametrize(
    ("end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16"), ("\r", "ascii")]
)
def test_markup_becomes_words(end, encoding):
    text = read(EVA.replace("\n", end), encoding)
    assert text.source == "ab c d eg ckhy i j\n\nk\ue085lm n\n\no\n\n"
    assert text.words.tolist() == text.source.split()


def test_pages_keep_their_order_and_variables():
    first, second = read(EVA).sections
    assert (first.name, second.name) == ("f2r", "f1v")
    assert first.metadata == {
        "quire": "A",
        "illustration": "herbal",
        "language": "A",
        "hand": "2+3",
        "Y": "k",
    }
    assert second.metadata == {"illustration": "zodiac"}


def test_options():
    text = read(EVA, doubtful_spaces="join", illegible="keep", line_kinds="p, C")
    assert text.words.tolist() == ["ab", "cd", "eg", "ckhy", "i?j", "o"]
    assert "lines of other kinds" in text.left_out
    assert read(EVA, pattern="[ab]").words.tolist() == ["a", "b"]


def test_one_transcriber_is_read():
    assert read(INTERLINEAR).words.tolist() == ["hh"]
    assert read(INTERLINEAR, transcriber="C").words.tolist() == ["cc"]


def test_in_v101_case_and_punctuation_are_letters():
    text = read("#=IVTFF v101 2.0\n<f1r>\n<f1r.1,@P0> Ay.ay.!o%.(.89\n")
    assert text.words.tolist() == ["Ay", "ay", "!o%", "(", "89"]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (INTERLINEAR, {"transcriber": "Z"}, "choices are: C, H"),
        (EVA, {"transcriber": "H"}, "names no transcribers"),
        (EVA, {"line_kinds": "R"}, "choices are: C, L, P"),
        (EVA + "stray\n", {}, "Line 9 of v.txt"),
        ("#=IVTFF Eva-\n", {}, "no lines of text"),
    ],
)
def test_mistakes_are_named(content, options, message):
    with pytest.raises(InputError, match=message):
        read(content, **options)


@pytest.mark.parametrize("name", ["it2a-n", "zl3b-n", "gc2a-n", "lsi-0d"])
def test_real_files_lose_their_markup(data, name):
    text = read_ivtff(source_at(str(data / f"voynich/{name}.txt")), Reading())
    assert not set(text.source) & set("<>[]{}@;:.,?=")
    assert len(text.words) == pytest.approx(37_813, rel=0.08)  # Bosi's count of Takahashi's words


@pytest.mark.parametrize(("illegible", "size"), [("split", (37945, 8069)), ("keep", (37919, 8151))])
def test_takahashi_counts(data, illegible, size):
    source = source_at(str(data / "voynich/it2a-n.txt"))
    words = read_ivtff(source, Reading(illegible=illegible)).words
    assert (len(words), len(words.vocabulary)) == size
