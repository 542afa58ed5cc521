import random

import pytest
from naive import words as naive

from textropy import Corpus, Text, read

RULES = {
    "punctuation": ("Well, (yes)... no?!", "well yes no"),
    "numbers": ("2.50 or 1,200 in 4to", "2.50 or 1,200 in 4to"),
    "Unicode spaces": ("un\u202fdeux\xa0trois\u3000six\u2028dix", "un deux trois six dix"),
    "control characters": ("ebb\x00flow\x0ctide", "ebb flow tide"),
    "underscores": ("__init__ snake_case", "init snake case"),
    "stop or colon between letters": ("end.Next see:below", "end next see below"),
    "hyphens and dashes": ("mast-head–deck", "mast head deck"),
    "compatibility forms": ("oﬃce Ｔｅａ", "office tea"),
    "decomposed letters": ("n\u0303u ñu", "ñu ñu"),
    "ignorable characters": ("har\xadbour\u200e har\u2060bour", "harbour harbour"),
    "one apostrophe": ("she’ll she'll", "she'll she'll"),
    "commonest spelling": ("Fuß FUSS fuß", "fuß fuß fuß"),
    "tie by code point": ("fuß fuss", "fuss fuss"),
    "final sigma": ("ΚΌΣΜΟΣ", "κόσμος"),
    "no spaces": ("私は学生です", "私 は 学生 です"),
    "emoji": ("sun🌞moon", "sun moon"),
    "hyphen, word known": ("Har- \n  bour harbour", "harbour harbour"),
    "hyphen, word unknown": ("sea-\nsick", "sea sick"),
    "hyphen, inside a line": ("har- bour harbour", "har bour harbour"),
    "hyphen, before a blank line": ("har-\n\nbour harbour", "har bour harbour"),
    "hyphen, before a line of no-break spaces": ("a-\n\xa0\n\nb ab", "a b ab"),
    "hyphens on successive lines": ("a-\nb-\na-\nb ab ba", "ab ab ab ba"),
    "hyphen, soft": ("har\xad\nbour", "harbour"),
    "hyphen, as OCR writes it": ("har¬\rbour harbour", "harbour harbour"),
    "hyphen, last in the text": ("har-\n", "har"),
    "elision is noticed": ("l'acqua d'oro po' un'altra", "l acqua d oro po un altra"),
    "distinct words vote": ("o'clock o'clock o'clock it's we'd", "o'clock " * 3 + "it's we'd"),
    "nothing": ("", ""),
    "only blanks": (" \r\n", ""),
}


@pytest.mark.parametrize(("source", "expected"), RULES.values(), ids=RULES)
def test_rule(source, expected):
    assert Text.from_string(source).words.tolist() == expected.split()


@pytest.mark.parametrize(
    ("source", "options", "expected"),
    [
        ("Rose rose", {"keep_case": True}, "Rose rose"),
        ("ILIK İyi", {"language": "tr"}, "ılık iyi"),
        ("l'arbre", {"language": "en"}, "l'arbre"),
        ("jusqu'à", {"language": "fr"}, "jusqu à"),
        ("l'arbre", {"language": "fr", "apostrophes": "keep"}, "l'arbre"),
        ("a-na\xa0E2.GAL ?", {"tokens": "whitespace"}, "a-na e2.gal ?"),
        ("qo.ke-dy,Ol", {"pattern": "[^.,]+"}, "qo ke-dy ol"),
        ("ab 12 c", {"pattern": "[a-z]*"}, "ab c"),
        ("ab", {"pattern": r"\d+"}, ""),
    ],
)
def test_option(source, options, expected):
    assert Text.from_string(source, **options).words.tolist() == expected.split()


def corpus_of(*sources, **options):
    return Corpus([Text.from_string(s, str(i), **options) for i, s in enumerate(sources)])


def test_a_corpus_decides_apostrophes_once():
    corpus = corpus_of("it's", "l'arbre d'abord")
    assert corpus.words.tolist() == ["it", "s", "l", "arbre", "d", "abord"]
    assert corpus.reading_used.apostrophes == "split"


def test_hyphens_are_mended_within_each_text():
    corpus = corpus_of("har-\nbour har-\n", "bour harbour")
    assert corpus.words.tolist() == ["har", "bour", "har", "bour", "harbour"]


FRAGMENTS = [
    *["a", "b", "ab", "A", "ß", "ss", "Σ", "ς", "é", "e\u0301", "ﬁ", "ж", "ש", "ب", "कि", "𐐀", "𝒜"],
    *["山", "ไป", "7", "٣", "🌞", "\u200f", "a-\n", "b-\r\n", "a\xad\n", "\xad"],
    *"    \n\r\t\xa0\u202f\u2028.,:;_'’-—\"",
]


def random_source(rng):
    return "".join(rng.choices(FRAGMENTS, k=rng.randrange(60)))


def located(tokens):
    return list(zip(tokens.tolist(), *(side.tolist() for side in tokens.spans), strict=True))


@pytest.mark.parametrize("apostrophes", ["keep", "split"])
def test_random_strings_match_the_twin(apostrophes):
    rng = random.Random(0)
    for _ in range(300):
        source = random_source(rng)
        words = Text.from_string(source, apostrophes=apostrophes).words
        assert located(words) == naive.words(source, apostrophes), repr(source)
        assert words.vocabulary.tolist() == sorted(set(words.tolist()))


def test_a_large_corpus_is_its_texts_end_to_end():
    rng = random.Random(1)
    sources = [random_source(rng) for _ in range(200)]
    each = [[(naive.key(w), a, b) for w, a, b in naive.spellings(s, "keep")] for s in sources]
    words = corpus_of(*sources * 40, apostrophes="keep").words
    found = zip(words.keys[words.ids], *words.spans, strict=True)
    assert list(found) == [word for text in each * 40 for word in text]


def test_a_real_book_matches_the_twin(data):
    text = read(data / "books/en/alice.txt")
    source = text.source[text.sections[0].start : text.sections[-1].end]
    assert text.words.tolist() == [word for word, _, _ in naive.words(source)]
