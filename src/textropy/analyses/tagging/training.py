"""A tagger from a treebank, and how well it does on sentences that it has not seen."""

from __future__ import annotations

import os

import numpy as np

from textropy.analyses.tagging import charts
from textropy.analyses.tagging.scoring import by_tag, confusions, lemma_accuracy, share
from textropy.analysis import analysis
from textropy.errors import InputError, TooShortError
from textropy.lazy import pd
from textropy.options import InputFile, OutputFile
from textropy.readers.conllu import read_treebank
from textropy.readers.sources import source_at
from textropy.render.wording import counted
from textropy.result import Result
from textropy.taggers.decision_tree import DecisionTree
from textropy.taggers.model import Sentences
from textropy.taggers.tagger import Method, Tagger
from textropy.taggers.treebank import ABSENT, Treebank, numbered

FOLDS, STRETCHES = 10, 10
# A treebank this large has enough to test on in a fiftieth, which its model does not miss.
LARGE, LARGE_FOLDS = 1_000_000, 50


@analysis
def train_tagger(treebank: InputFile, *, model: OutputFile, method: Method = "auto") -> Result:
    """Learn parts of speech and lemmas from a CoNLL-U treebank.

    Accuracy is the share of words tagged rightly in a tenth of the treebank that was kept aside.
    Unknown words, which the other nine tenths lack, are the hard ones: expect a lower figure on
    texts of another period or kind. The saved model then learns from the whole treebank.

    The hmm is a hidden Markov model of tag trigrams that guesses unknown words by their endings
    (Brants 2000). The tree takes the chances of each tag from a decision tree (Schmid 1994), and
    auto is an averaged perceptron (Collins 2002). Lemmas are the treebank's own, or follow the
    words that end alike. The sentences kept aside are ten evenly spaced stretches. From a million
    words up they are only a fiftieth of the treebank, and the model that was tested is saved.

    Args:
        model: The file to save the tagger in.
        method: auto is the most accurate, hmm the fastest, and tree can be drawn.
    """
    bank, notes = fully_tagged(os.fspath(treebank))
    count = len(bank.bounds) - 1
    large = len(bank.forms) >= LARGE and count >= LARGE_FOLDS
    folds = LARGE_FOLDS if large else FOLDS
    aside = np.arange(count) * min(STRETCHES * folds, count) // count % folds == folds - 1
    taught, gold = bank.only(~aside), bank.only(aside)
    tested = Tagger.learn(taught, method)
    tags, lemmas = tested.label(Sentences(*numbered(gold.forms), gold.bounds))
    tagger = tested if large else Tagger.learn(bank, method)
    tagger.save(model)

    right, known = (
        tags == gold.tags,
        pd.Series(gold.forms, dtype=object).isin(taught.forms).to_numpy(),
    )
    summary = {
        "accuracy": share(right),
        "known_accuracy": share(right[known]),
        "unknown_accuracy": share(right[~known]),
        "unknown_share": share(~known),
        "lemma_accuracy": lemma_accuracy(lemmas, gold.lemmas, gold.tags),
        "held_out_words": len(right),
        "words": len(bank.forms),
        "sentences": count,
        "tags": len(tagger.tag_names),
    }
    mistakes = confusions(gold.forms, tags, gold.tags)
    findings = [
        f"The tagger gives the right part of speech to {right.mean():.1%} of the "
        f"{counted(len(right), 'word')} kept aside to test it."
    ]
    if known.any() and not known.all():
        findings.append(
            f"It is right for {right[known].mean():.1%} of the words it had met, and for "
            f"{right[~known].mean():.1%} of those it had not."
        )
    if summary["lemma_accuracy"] is None:
        notes.append("Lemmas were not tested, as the treebank lacks them. Tag with --language.")
    else:
        findings.append(f"It finds the lemma of {summary['lemma_accuracy']:.1%} of the words.")

    tables = {"tags": by_tag(tags, gold.tags), "confusions": mistakes}
    drawn = {"tags": charts.accuracies(tables["tags"])}
    if len(mistakes):
        worst = mistakes.iloc[0]
        findings.append(
            f"Its commonest mistake is to take {worst.gold} for {worst.tagged}, "
            f"as with “{worst.example}”."
        )
        drawn["confusions"] = charts.mistakes(mistakes)
    if isinstance(tagger.model, DecisionTree):
        tables["tree"] = pd.DataFrame(tagger.model.nodes(tagger.tag_names)).convert_dtypes()
        drawn = {"tree": charts.decisions(tables["tree"]), **drawn}
    return Result(findings=findings, summary=summary, tables=tables, charts=drawn, notes=notes)


def fully_tagged(place: str) -> tuple[Treebank, list[str]]:
    bank = read_treebank(source_at(place))
    untagged = (bank.tags == ABSENT) | (bank.tags == "")
    if untagged.all():
        raise InputError(
            f"{place} has no parts of speech to learn from: its fourth column, UPOS, is empty. "
            "Use a tagged treebank, such as those of Universal Dependencies."
        )
    whole = ~np.logical_or.reduceat(untagged, bank.bounds[:-1])
    if whole.sum() < FOLDS:
        raise TooShortError(
            f"{place} has {counted(whole.sum(), 'fully tagged sentence')}, and a tagger needs at "
            f"least {FOLDS}. Use a larger treebank, with an empty line after each sentence."
        )
    if whole.all():
        return bank, []
    return bank.only(whole), [
        f"Left out {counted((~whole).sum(), 'sentence')} with untagged words."
    ]
