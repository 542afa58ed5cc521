from types import SimpleNamespace

import pytest

import textropy
from textropy import InputError, Text

ROWS = [
    ("Whales", "whale", "NOUN"),
    ("saw", "see", "VERB"),
    ("a", "_", "DET"),
    ("saw", "saw", "NOUN"),
    (".", ".", "PUNCT"),
]
CONLLU = (
    "".join(f"{n}\t{f}\t{le}\t{t}" + "\t_" * 6 + "\n" for n, (f, le, t) in enumerate(ROWS, 1))
    + "\n"
)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"lemmas": True}, "whale see a saw"),
        ({"pos": "noun"}, "whales saw"),
        ({"pos": "not:NOUN", "lemmas": True}, "see a"),
        ({"pos": ["NOUN", "VERB"], "lemmas": True, "stop_words": ["saw"]}, "whale"),
    ],
)
def test_a_treebanks_own_columns_also_survive_joining(write, options, words):
    path, _ = write("bank/a.conllu", CONLLU), write("bank/b.conllu", CONLLU)
    assert textropy.read(path, **options).words.tolist() == words.split()
    assert textropy.read(path.parent, **options).words.tolist() == words.split() * 2


def test_lemmas_from_the_language_alone_keep_the_written_words_in_concordances():
    text = Text.from_string("The mice ran; a mouse runs.", language="en", lemmas=True)
    assert text.words.tolist() == ["the", "mouse", "run", "a", "mouse", "run"]
    assert list(textropy.concordance(text, "mice run").table.match) == ["mice ran", "mouse runs"]


@pytest.mark.parametrize("options", [{"lemmas": True}, {"pos": "NOUN", "language": "en"}])
def test_without_a_source_the_message_says_how_to_get_one(options):
    with pytest.raises(InputError, match="train-tagger"):
        textropy.frequencies(Text.from_string("some words", **options))


def test_a_misspelt_tag_is_refused(write):
    with pytest.raises(InputError, match="Did you mean NOUN"):
        textropy.frequencies(textropy.read(write("a.conllu", CONLLU), pos="NOUNS"))


def test_a_spacy_document():
    class Doc(list):
        text = "Dogs don't bark"

    entries = [
        (0, "Dogs", "dog", "NOUN"),
        (5, "do", "do", "AUX"),
        (7, "n't", "not", "PART"),
        (11, "bark", "bark", "VERB"),
    ]
    doc = Doc(
        SimpleNamespace(idx=i, text=t, lemma_=le, pos_=p, is_space=False, is_sent_start=None)
        for i, t, le, p in entries
    )
    assert Text.from_spacy(doc, lemmas=True, pos="NOUN,AUX").words.tolist() == ["dog", "do"]


@pytest.fixture(scope="module")
def moby(data, tmp_path_factory):
    model = tmp_path_factory.mktemp("tagger") / "en.tagger"
    textropy.train_tagger(data / "treebanks/en_ewt/train.conllu.gz", model=model)
    return lambda **options: textropy.read(data / "books/en/moby.txt", tagger=model, **options)


def test_lemmas_shrink_the_vocabulary_and_leave_the_information(moby):
    words, lemmas = textropy.information(moby(), layers="lemmas")["peaks"].itertuples()
    assert 0.5 < lemmas.types / words.types < 0.85
    assert lemmas.bits_per_word == pytest.approx(words.bits_per_word, rel=0.05)


def test_nouns_carry_most_information_and_give_bosis_keywords(moby):
    nouns, verbs, rest = textropy.information(moby(lemmas=True), layers="pos")[
        "peaks"
    ].bits_per_word
    assert nouns > 1.5 * max(verbs, rest)
    found = textropy.keywords(moby(lemmas=True, pos="NOUN,PROPN"), method="information").table.word
    assert {"whale", "ahab", "queequeg", "jonah", "boat", "captain", "bildad"} <= set(found)
