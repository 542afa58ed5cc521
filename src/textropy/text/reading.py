"""The reading options, declared once for Python and for every command."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from os import PathLike, fspath
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from textropy.errors import InputError, unknown
from textropy.files import is_file
from textropy.options import Role, check_option

Unit = Literal["words", "whitespace", "characters", "bytes", "series"]
Apostrophes = Literal["auto", "keep", "split"]


@dataclass(frozen=True, kw_only=True)
class Reading:
    """How files become texts, and texts become words.

    Args:
        encoding: The file's character encoding, such as cp1251. Detected when not given.
        language: A two-letter code, such as fr. Settles apostrophes, and the Turkish i.
        tokens: What to count: words, whatever stands between white space, characters, bytes, or
            the ups and downs of a series of numbers.
        pattern: A regular expression whose matches are the words.
        keep_case: Count "Whale" and "whale" apart.
        apostrophes: Keep "don't" whole, or split "l'eau". By default the text decides.
        stop_words: Words to leave out: a file of them, a language code such as en, or a list
            with commas.
        lemmas: Count dictionary forms: by the file's own lemmas, a --tagger or the --language.
        pos: Count only these parts of speech, such as NOUN,PROPN, or all others: not:NOUN,PROPN.
        tagger: A model from train-tagger, for --pos and --lemmas.
        stems: Count the forms of a word as one, by a morphology learnt from the text itself.
        start: Skip what comes before the first match of this regular expression.
        end: Stop at the first match of this regular expression after the start.
        split: A regular expression for the lines that begin a section, such as "^CHAPTER".
        join: Read a folder or a table as one text, with its files or rows as sections.
        metadata: A table with a row for each text: its name, and any other fields.
        where: Keep the texts or sections with FIELD=VALUE, FIELD=THIS,THAT or FIELD!=VALUE.
            Give it again to narrow the choice.
        group_by: Make one text of all the texts or sections that agree in this field.
        word_list: Read a frequency list, with a word and its count on each line, not a text.
        text_column: In a table of documents, the column that holds them. In a series, the column
            of numbers.
        melody: In MIDI and ABC, what to read: the lengths of notes, the steps in pitch, or both.
        transcriber: In an interlinear Voynich file, whose lines to read. By default H, Takahashi.
        line_kinds: In a Voynich file, the lines to read: any of P (paragraphs), L (labels),
            C (circles) and R (radii).
        doubtful_spaces: In a Voynich file, whether a doubtful space parts two words.
        illegible: In a Voynich file, whether an illegible sign parts words or is kept as "?".
    """

    encoding: str | None = None
    language: str | None = None
    tokens: Unit | None = None
    pattern: str | None = None
    keep_case: bool = False
    apostrophes: Apostrophes = "auto"
    stop_words: str | None = None
    lemmas: bool = False
    pos: str | None = None
    tagger: Annotated[str, Role.READS] | None = None
    stems: bool = False
    start: str | None = None
    end: str | None = None
    split: str | None = None
    join: bool = False
    metadata: Annotated[str, Role.READS] | None = None
    where: tuple[str, ...] = ()
    group_by: str | None = None
    word_list: bool = False
    text_column: str | None = None
    melody: Literal["rhythm", "pitch", "both"] = "rhythm"
    transcriber: str | None = None
    line_kinds: str | None = None
    doubtful_spaces: Literal["split", "join"] = "split"
    illegible: Literal["split", "keep"] = "split"

    def __post_init__(self) -> None:
        for option in fields(self):
            check_option(option.name, getattr(self, option.name), option.type)
        if self.pattern and self.tokens:
            raise InputError("--pattern and --tokens both say what a word is. Give one of them.")
        if self.lemmas and self.stems:
            raise InputError("--lemmas and --stems both merge the forms of a word. Give one.")
        if self.refines and self.tokens in ("characters", "bytes", "series"):
            raise InputError("--stop-words, --lemmas, --pos and --stems need words as --tokens.")
        if self.language is not None:
            object.__setattr__(self, "language", language_code(self.language))

    @classmethod
    def of(cls, options: dict[str, Any]) -> Self:
        names = [option.name for option in fields(cls)]
        for name in options.keys() - names:
            raise unknown("reading option", name, names)
        return cls(**{name: as_typed(name, value) for name, value in options.items()})

    @property
    def word_rules(self) -> tuple[object, ...]:
        """Only the options that say what a word is."""
        return self.language, self.tokens, self.pattern, self.keep_case, self.apostrophes

    @property
    def refines(self) -> bool:
        """Whether words are merged or removed once they are cut."""
        return bool(self.stop_words or self.lemmas or self.pos or self.stems)

    def chosen(self) -> dict[str, Any]:
        """The options that differ from their defaults."""
        values = ((option, getattr(self, option.name)) for option in fields(self))
        return {option.name: value for option, value in values if value != option.default}

    def published(self) -> dict[str, Any]:
        """The same, with files by their names alone."""
        return self.chosen() | {name: Path(path).name for name, path in self.files.items()}

    @property
    def files(self) -> dict[str, str]:
        """The files that serve the reading, by the options that name them."""
        paths = {"stop_words": self.stop_words, "metadata": self.metadata, "tagger": self.tagger}
        return {name: path for name, path in paths.items() if path and is_file(path)}


def as_typed(name: str, value: Any) -> Any:
    """Python's natural values, in the form that they have on the command line."""
    if isinstance(value, PathLike):
        return fspath(value)
    if name == "where" and isinstance(value, Mapping):
        return tuple(f"{field}={wanted}" for field, wanted in value.items())
    if name == "where":
        return (value,) if isinstance(value, str) else tuple(value or ())
    if name in ("stop_words", "pos") and not isinstance(value, str | None):
        return "".join(f"{word}," for word in sorted(value))
    return value


def language_code(language: str) -> str:
    code = language.lower().replace("_", "-").partition("-")[0]
    if not (len(code) == 2 and code.isascii() and code.isalpha()):
        raise InputError(
            f'--language is "{language}"; give a two-letter ISO 639-1 code, such as en, fr or tr, '
            "or leave it out."
        )
    return code
