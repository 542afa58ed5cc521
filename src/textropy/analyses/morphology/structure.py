"""`morphology`: the morphs of each word, and the patterns that they form."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from textropy.analyses.morphology import charts
from textropy.analyses.morphology.gold import read_cuts, scored
from textropy.analyses.morphology.signatures import affix_table, signature_tables, telling
from textropy.analysis import analysis
from textropy.errors import InputError
from textropy.lazy import pd
from textropy.morphs.auto import Auto
from textropy.morphs.bigram import Bigram
from textropy.morphs.cutter import Cutter, is_cuttable
from textropy.morphs.goldsmith import FIRST_SPLIT, Goldsmith
from textropy.morphs.harris import Harris
from textropy.morphs.segmenter import Segmenter
from textropy.numerics.arrays import Ints, best_first
from textropy.options import InputFile, OutputFile
from textropy.render.wording import counted, quoted
from textropy.result import Result
from textropy.text import Body, Corpus, Text

Learner = Callable[[Sequence[str], Ints], Segmenter]

FEW_TYPES = 2000


@analysis
def morphology(
    text: Text | Corpus,
    other: Text | Corpus | None = None,
    *,
    method: Literal["auto", "goldsmith", "harris", "bigram"] = "auto",
    first_split: Literal["weighted", "endings"] = FIRST_SPLIT,
    rule: Literal["peak", "rise"] = "rise",
    examples: InputFile | None = None,
    gold: InputFile | None = None,
    model: InputFile | None = None,
    save_model: OutputFile | None = None,
) -> Result:
    """Cut words into stems and affixes, with no dictionary. Give two texts to compare them.

    A signature is the set of endings that some stems share: NULL.ed.ing has walk, walked and
    walking. The cuts are statistical guesses from spelling, and improve with more different words.

    "auto" is this project's own model of prefixes, stems and suffixes over word types. "goldsmith"
    shortens a description length (Goldsmith 2001), "harris" cuts where the next letter is hard to
    predict (Harris 1955), and "bigram" learns from words that are already cut. Names are not cut.

    Args:
        method: How to cut.
        first_split: For goldsmith: start from every split, weighted, or from the likeliest endings.
        rule: For harris: cut where the entropy peaks, or wherever it rises.
        examples: For bigram: a file of cut words to learn from, such as "walk ed".
        gold: A file of rightly cut words, to score the cuts against.
        model: Cut with this saved model, and learn nothing.
        save_model: Save what was learnt to this file.
    """
    if (method == "bigram") != bool(examples) and not model:
        raise InputError("--method bigram and --examples, a file of cut words, go together.")
    learners: dict[str, Learner] = {
        "auto": Auto.learn,
        "goldsmith": partial(Goldsmith.learn, first_split=first_split),
        "harris": partial(Harris.learn, rule=rule),
    }
    if examples:
        cuts = read_cuts(examples, text.texts[0].reading)
        taught = Bigram.learn([options[0] for word, options in cuts.items() if is_cuttable(word)])
        learners["bigram"] = lambda words, counts: taught
    answers = read_cuts(gold, text.texts[0].reading) if gold else None

    def cutter_for(body: Body) -> Cutter:
        lexicon = body.lexicon(1, "morphology")
        body.limit_types("morphology")
        if model:
            saved = Cutter.load(model)
            return replace(saved, names=saved.names | body.proper_names)
        return Cutter.learn(
            lexicon.vocabulary.tolist(), lexicon.counts, body.proper_names, learners[method]
        )

    cutter = cutter_for(text)
    result = described(text, cutter)
    if other:
        result = compared(result, described(other, cutter_for(other)), text.name, other.name)
    if answers:
        figures, errors = scored(cutter, answers)
        verdict = (
            f"Against {counted(len(answers), 'gold word')}, {figures['precision']:.0%} of the cuts "
            f"are right, and {figures['recall']:.0%} of the right cuts were found."
        )
        result = replace(
            result,
            findings=[*result.findings, verdict],
            summary={**result.summary, **figures},
            tables={**result.tables, "errors": errors},
        )
    if save_model:
        cutter.save(save_model)
    unused = {"first_split": "goldsmith", "rule": "harris"}
    idle = {option: None for option, user in unused.items() if model or user != method}
    return replace(result, settings={"method": cutter.method, **idle})


def described(body: Body, cutter: Cutter) -> Result:
    lexicon = body.lexicon(1, "morphology")
    order = best_first(lexicon.counts)
    words = lexicon.vocabulary[order].tolist()
    parses = cutter.parse(words)
    table = pd.DataFrame(
        {
            "word": words,
            "morphs": [" ".join(parse.morphs) for parse in parses],
            "stem": [parse.base for parse in parses],
            "count": lexicon.counts[order],
        }
    )
    affixes, patterns = affix_table(words, parses), signature_tables(parses)
    own = {name: pd.DataFrame(rows) for name, rows in cutter.segmenter.tables().items()}
    cut, signatures = int((table.morphs != table.word).sum()), patterns.pop("signatures")
    leading = telling(affixes)
    marked = charts.marked(leading.head(6)).affix.tolist()
    findings = [
        f"{cut / len(words):.0%} of its {counted(len(words), 'different word')} seem to have parts."
        + (f" The leading affixes are {quoted(marked)}." if marked else "")
        if cut
        else "None of its words seems to have parts."
    ]
    for signature, stems, examples in signatures.head(1).itertuples(index=False):
        findings.append(
            f"The commonest signature is “{signature}”, with {counted(stems, 'stem')} such as "
            f"{quoted(examples.split(', ')[:3])}."
        )
    drawn = {"signatures": charts.signatures(signatures), "affixes": charts.affixes(leading)}
    tables = {"signatures": signatures, "words": table, "affixes": affixes, **patterns, **own}
    notes = []
    if len(words) < FEW_TYPES:
        notes.append(f"{body.name} has under {FEW_TYPES:,} different words: few patterns can show.")
    elif cut and not len(signatures):
        notes.append(f"No stem of {body.name} was found in two forms, so doubt the cuts.")
    return Result(
        findings=findings,
        summary={"types": len(words), "cut": cut, "signatures": len(signatures)}
        | cutter.segmenter.figures(),
        tables=tables if len(signatures) else {"words": table, **tables},
        charts={name: chart for name, chart in drawn.items() if len(tables[name])},
        notes=notes,
    )


def compared(first: Result, second: Result, name: str, other: str) -> Result:
    """Each affix's share of the words, and each signature's stems, in both texts."""

    def beside(table: str, keys: list[str], value: str) -> pd.DataFrame:
        a, b = (result[table].set_index(keys)[value] for result in (first, second))
        both = pd.concat({f"{value}_first": a, f"{value}_second": b}, axis=1).fillna(0)
        return both.astype(a.dtype).iloc[best_first(both.sum(axis=1).to_numpy())].reset_index()

    affixes = beside("affixes", ["affix", "kind"], "share")
    leaning = affixes.affix.iloc[
        best_first((affixes.share_first - affixes.share_second).to_numpy())
    ]
    contrast = (
        f"“{name}” makes more use of {quoted(leaning[:4])}, and “{other}” of "
        f"{quoted(leaning[::-1][:4])}."
    )
    return replace(
        first,
        findings=[contrast, *first.findings] if len(affixes) >= 8 else first.findings,
        tables={
            "compared_affixes": affixes,
            "compared_signatures": beside("signatures", ["signature"], "stems"),
            **first.tables,
            **{f"second_{key}": table for key, table in second.tables.items()},
        },
        charts={"compared": charts.compared(affixes, name, other), **first.charts},
        notes=[*first.notes, *second.notes],
    )
