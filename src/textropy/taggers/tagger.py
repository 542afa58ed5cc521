"""A trained tagger: it finds sentences and words, and gives each word a tag and a lemma."""

from __future__ import annotations

import os
from dataclasses import asdict, dataclass
from functools import lru_cache
from importlib import import_module
from itertools import chain
from typing import Any, Literal

import numpy as np

from textropy.errors import TooManyError
from textropy.files import read_file
from textropy.lazy import pd, regex
from textropy.numerics.arrays import Ints, Strings, bounds_of
from textropy.progress import announce
from textropy.storage import Arrays, Format, check_kinds
from textropy.taggers.layers import Layers
from textropy.taggers.lemmas import Lemmatiser
from textropy.taggers.model import Sentences, TagModel
from textropy.taggers.sentences import Spans
from textropy.taggers.splitter import Splitter, plain
from textropy.taggers.treebank import Treebank, numbered
from textropy.taggers.viterbi import shortened

Method = Literal["auto", "hmm", "tree"]
MODELS = {
    "auto": ("perceptron", "Perceptron"),
    "hmm": ("hmm", "Hmm"),
    "tree": ("decision_tree", "DecisionTree"),
}
FORMAT = Format("tagger", 1)
MARKS = r"\p{P}+"
MOST_TAGS = 100


def model_of(method: str) -> type[TagModel]:
    module, name = MODELS[method]
    model: type[TagModel] = getattr(import_module(f"textropy.taggers.{module}"), name)
    return model


@dataclass(frozen=True, eq=False)
class Tagger:
    """`marks` is the treebank's punctuation. Any other is tagged PUNCT, unseen by the model."""

    method: str
    model: TagModel
    tag_names: list[str]
    marks: list[str]
    splitter: Splitter
    lemmatiser: Lemmatiser

    @classmethod
    def learn(cls, treebank: Treebank, method: Method = "auto") -> Tagger:
        written, written_ids = numbered(treebank.forms)
        forms, ids = numbered(map(plain, written))
        ids = ids[written_ids]
        names, tags = numbered(treebank.tags)
        if len(names) > MOST_TAGS:
            raise TooManyError(
                f"The treebank has {len(names):,} different tags, and the limit is {MOST_TAGS}. "
                "Check that its fourth column holds parts of speech, such as NOUN and VERB."
            )
        return cls(
            method,
            model_of(method).learn(Sentences(forms, ids, treebank.bounds), tags, len(names)),
            names,
            list(filter(regex.compile(MARKS).fullmatch, forms)),
            Splitter.learn(treebank),
            Lemmatiser.learn(np.array(forms, object)[ids], treebank.tags, treebank.lemmas),
        )

    def annotate(self, source: str, spans: Spans, language: str | None = None) -> Layers:
        """The tokens within the spans. One that stands for two words has the first one's tag."""
        announce("Finding sentences")
        words = self.splitter.words(source, spans)
        tags, lemmas = self.label(words.sentences, language)
        shown = words.starts < words.ends
        bounds = bounds_of(shown)[words.sentences.bounds]
        return Layers(words.starts[shown], words.ends[shown], lemmas[shown], tags[shown], bounds)

    def label(self, sentences: Sentences, language: str | None = None) -> tuple[Strings, Strings]:
        """The tag and the lemma of each word."""
        announce("Tagging")
        forms = [plain(form) for form in sentences.forms]
        names = np.array([*self.tag_names, "PUNCT"], object)
        tags = self.tag_numbers(Sentences(forms, sentences.ids, sentences.bounds))
        pairs = sentences.ids.astype(np.int64) * len(names) + tags
        places, distinct = pd.factorize(pairs)
        ids, named = (distinct // len(names)).tolist(), names[distinct % len(names)].tolist()
        paired = [
            sentences.forms[i] if tag == "PUNCT" else forms[i]
            for i, tag in zip(ids, named, strict=True)
        ]
        lemmas = self.lemmatiser.lemmas(paired, named, language)
        return names[tags], np.array(lemmas, object)[places]

    def tag_numbers(self, sentences: Sentences) -> Ints:
        is_mark, known = regex.compile(MARKS).fullmatch, set(self.marks)
        usual = [f.isalpha() or f in known or not is_mark(f) for f in sentences.forms]
        seen = np.array(usual, bool)[sentences.ids]
        tags = np.full(len(seen), len(self.tag_names))
        if seen.any():
            bounds = shortened(np.unique(bounds_of(seen)[sentences.bounds]))
            tags[seen] = self.model.tag(Sentences(sentences.forms, sentences.ids[seen], bounds))
        return tags

    def save(self, path: str | os.PathLike[str]) -> None:
        model, arrays = self.model.stored()
        fields = {
            "method": self.method,
            "model": model,
            "tags": self.tag_names,
            "marks": self.marks,
            "splitter": asdict(self.splitter),
            "lemmas": self.lemmatiser.known,
        }
        FORMAT.save(path, fields, arrays)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Tagger:
        return loaded(os.fspath(path), read_file(os.fspath(path)))

    @classmethod
    def restored(cls, fields: dict[str, Any], arrays: Arrays) -> Tagger:
        check_strings(fields)
        model = model_of(fields["method"]).restored(fields["model"], arrays)
        if model.tag_count != len(fields["tags"]):
            raise ValueError("the tags are not those of the model")
        return cls(
            fields["method"],
            model,
            fields["tags"],
            fields["marks"],
            Splitter(**fields["splitter"]),
            Lemmatiser(fields["lemmas"]),
        )


def check_strings(fields: dict[str, Any]) -> None:
    splitter, lemmas = fields["splitter"], fields["lemmas"]
    contractions = splitter["contractions"]
    lists = [fields["tags"], fields["marks"], splitter["whole"], splitter["clitics"]]
    lists += contractions.values()
    check_kinds(lists, list[str])
    check_kinds([lemmas], dict[str, dict[str, str]])
    strings = [*chain(*lists, *lemmas.values(), *map(dict.values, lemmas.values()))]
    if not (all(strings) and all(contractions.values())) or b"\n" in "".join(strings).encode():
        raise ValueError("a word is empty or holds a line feed")


@lru_cache(maxsize=1)
def loaded(place: str, content: bytes) -> Tagger:
    """One tagger usually serves many texts. It is read again only when its `content` changes."""
    return FORMAT.load(place, Tagger.restored)
