from pathlib import Path

import numpy as np
import pytest

import textropy
from textropy import InputError, Text
from textropy.analyses.morphology.signatures import signature_tables
from textropy.morphs.segmenter import Parse

METHODS = ["auto", "goldsmith", "harris"]
ENDINGS = ("", "ak", "omi", "ush")


def made_up_stems(count=300):
    rng = np.random.default_rng(0)
    pools = ["bdfglnprtvz", "aeiou"] * 2 + ["bdfglnprtvz"]
    return sorted({"".join(rng.choice(list(pool)) for pool in pools) for _ in range(count)})


STEMS = made_up_stems()
WORDS = [stem + ending for stem in STEMS for ending in ENDINGS]
LANGUAGE = Text.from_string(" ".join(WORDS + STEMS))


def cuts(result):
    return dict(zip(result["words"].word, result["words"].morphs, strict=True))


@pytest.mark.parametrize("method", METHODS[:2])
def test_the_signature_of_a_made_up_language(method):
    result = textropy.morphology(LANGUAGE, method=method)
    assert result["signatures"].signature[0] == "NULL.ak.omi.ush"
    assert set(result["affixes"].affix[:3]) == set(ENDINGS[1:])


def test_signatures_join_their_paradigm():
    forms = {"walk": "/ed/ing", "jump": "/ed/ing", "talk": "/ed/ing", "kick": "ed/ing", "cat": "/s"}
    parses = [
        Parse((), (s,), (e,) * bool(e), s) for s, ends in forms.items() for e in ends.split("/")
    ]
    tables = signature_tables(parses)
    assert tables["signatures"].iloc[0].tolist() == ["NULL.ed.ing", 3, "walk, jump, talk"]
    assert tables["paradigms"].values[:, :3].tolist() == [["NULL.ed.ing", 4, 2]]


def test_names_are_not_cut():
    name = STEMS[0] + "ak"
    text = Text.from_string(LANGUAGE.source.replace(name, name.title()))
    found = cuts(textropy.morphology(text))
    assert (found[name], found[STEMS[1] + "ak"]) == (name, f"{STEMS[1]} ak")


@pytest.mark.parametrize("method", METHODS)
def test_a_saved_model_cuts_as_the_trained_one(tmp_path, method):
    trained = textropy.morphology(LANGUAGE, method=method, save_model=tmp_path / "m")
    loaded = textropy.morphology(LANGUAGE, model=tmp_path / "m")
    assert cuts(loaded) == cuts(trained)
    assert (loaded.settings["method"], loaded.provenance["inputs"][-1]["name"]) == (method, "m")


@pytest.mark.parametrize("method", [*METHODS, "bigram"])
def test_stored_models_of_version_1_cut_unseen_words(method):
    path = Path(__file__).parents[1] / f"stored/morphology-1-{method}.model"
    found = cuts(textropy.morphology(Text.from_string("babatush zupilomi"), model=path))
    unseen_stem = "zupilomi" if method == "goldsmith" else "zupil omi"
    assert found == {"babatush": "babat ush", "zupilomi": unseen_stem}


def test_a_model_is_never_saved_over_the_text(write):
    path = write("a.txt", "walk walked")
    with pytest.raises(InputError, match="is an input"):
        textropy.morphology(textropy.read(path), save_model=path)


@pytest.mark.parametrize(
    "line", ["{0} omi", "{0}-OMI", "{0}omi\t{0}o mi, {0} omi", "{0}omi;{0}+omi"]
)
def test_gold_scores_boundaries(write, line):
    lines = [line.format(stem) for stem in STEMS[:3]]
    gold = write("gold.txt", "\n".join(lines))
    assert textropy.morphology(LANGUAGE, gold=gold).summary["f1"] == 1


def test_gold_counts_misses_and_names_bad_lines(write):
    a, b = STEMS[:2]
    result = textropy.morphology(LANGUAGE, gold=write("g.txt", f"{a} omi\n{b} o mi\n"))
    assert (result.summary["precision"], result.summary["recall"]) == (1, pytest.approx(2 / 3))
    with pytest.raises(InputError, match="Line 2"):
        textropy.morphology(LANGUAGE, gold=write("g.txt", "walked\twalk ed\nloving\tlove ing\n"))


def test_two_stages_of_a_language_side_by_side(show):
    later = Text.from_string(LANGUAGE.source.replace("omi ", "em "), "later")
    result = textropy.morphology(LANGUAGE, later)
    shares = result["compared_affixes"].set_index("affix")
    assert shares.share_first["em"] == shares.share_second["omi"] == 0
    assert shares.share_second["em"] == pytest.approx(0.25, abs=0.02)
    assert show(result).locator(".chart").count() == 3


@pytest.mark.parametrize("method", METHODS)
def test_ten_words_and_an_endless_one_get_an_answer(method):
    words = [*WORDS[:10], "x" * 10_000, "1984"]
    found = cuts(textropy.morphology(Text.from_tokens(words), method=method))
    assert {morphs.replace(" ", "") for morphs in found.values()} == set(words)


def test_stems_merge_forms_and_queries_find_them():
    text, stem = Text.from_string(LANGUAGE.source, stems=True), STEMS[5]
    counts = textropy.frequencies(text).table.set_index("word")["count"]
    assert counts[stem] == 5
    assert set(textropy.concordance(text, stem + "ush").table.match) == {stem + e for e in ENDINGS}


TRAIN = [
    *((stem, f"ge{stem}t", "V;PTCP") for stem in ("sag", "mach", "lern", "hol")),
    *((f"ab{stem}", f"{stem}e ab", "V;1") for stem in ("sag", "mach")),
    *((stem, f"{stem}e", "V;1") for stem in ("lern", "kauf", "such")),
    *((f"{stem}y", f"{stem}ies", "N;PL") for stem in ("cit", "bod")),
    *((stem, f"{stem}s", "N;PL") for stem in ("cat", "dog", "pen")),
    *(
        (stem, stem + "ssa", "N;IN")
        for stem in (c + "alo" + d + "u" for c in "ktps" for d in "klm")
    ),
    *(
        (stem, stem + "ssä", "N;IN")
        for stem in (c + "ylö" + d + "y" for c in "ktps" for d in "klm")
    ),
]


@pytest.mark.parametrize("separator", "\t,")
def test_inflect_learns_both_ends_particles_and_harmony(run, write, separator):
    wanted = [
        ("frag", "gefragt", "V;PTCP"),
        ("abhol", "hole ab", "V;1"),
        ("lady", "ladies", "N;PL"),
        ("hat", "hats", "N;PL"),
        ("röpi", "röpissä", "N;IN"),
        ("ropi", "ropissa", "N;IN"),
    ]
    train, queries = (
        write(name, "\n".join(map(separator.join, [("Lemma", "Form", "Tags"), *rows])))
        for name, rows in (("train.txt", TRAIN), ("queries.txt", wanted))
    )
    found = run("inflect", train, queries, "--format", "json").json["tables"]
    assert [row["form"] for row in found["forms"]] == [form for _, form, _ in wanted]
    assert "… → ge…t" in [row["rule"] for row in found["rules"]]


def test_inflect_names_a_bad_line(write):
    with pytest.raises(InputError, match="Line 2"):
        textropy.inflect(write("t.tsv", "a\tas\tPL\nb\tbs\nc\tcs\tPL\n"), write("q.tsv", "d\tPL\n"))


def test_the_findings_name_telling_affixes_and_stems(data):
    result = textropy.morphology(textropy.read(data / "books/en/moby.txt"))
    assert "e" in result["affixes"].affix.head().tolist()
    assert "“-ing”" in result.findings[0]
    assert "“-e”" not in result.findings[0]
    assert "“three”" not in result.findings[1]
