"""`inflect`: rules from lemmas and their forms, applied to new lemmas."""

from __future__ import annotations

import os
import re
from collections import Counter
from unicodedata import normalize

from textropy.analysis import analysis
from textropy.errors import InputError
from textropy.lazy import pd
from textropy.morphs.inflection import Change, Example, Inflector, Rule
from textropy.options import InputFile
from textropy.progress import track
from textropy.readers.sources import source_at
from textropy.readers.tables import header_place, read_rows, width
from textropy.render.wording import counted, quoted
from textropy.result import Result

LONGEST_FORM = 200
HEADER = re.compile(r"lemmas? +(forms? +)?(tags?|features)", re.I)


@analysis
def inflect(train: InputFile, queries: InputFile) -> Result:
    """Learn how lemmas are inflected from examples, and inflect new ones.

    TRAIN has a lemma, its form and their tags on each row, and QUERIES a lemma and tags. If the
    queries have forms too, they are scored. The table "rules" shows what was learnt.

    Each example gives a change at the start and one at the end of its lemma. A new lemma takes the
    changes of the examples with its tags, weighted by how many letters they share with it at that
    end. Detached particles and vowel harmony are learnt where the examples show them.
    """
    examples = [Example(*row) for row in rows_of(os.fspath(train), (3,))]
    asked, inflector = rows_of(os.fspath(queries), (2, 3)), Inflector(examples)
    forms = pd.DataFrame(
        [
            (row[0], row[-1], inflector.inflect(row[0], row[-1]))
            for row in track(asked, "Inflecting")
        ],
        columns=["lemma", "tags", "form"],
    )
    rules = rule_table(inflector)
    findings = [f"{counted(len(rules), 'rule')} came from {counted(len(examples), 'example')}."]
    summary: dict[str, float] = {"examples": len(examples), "rules": len(rules)}
    if len(asked[0]) == 3:
        forms["given"] = [row[1] for row in asked]
        summary["accuracy"] = (forms.form == forms.given).mean()
        findings.append(f"They give the right form for {summary['accuracy']:.1%} of the queries.")
    if pairs := [f"{a.usual}/{a.other}" for a in inflector.harmony.alternations]:
        findings.append(f"In endings, the stem chooses between {quoted(pairs)}.")
    unseen = sorted(set(forms.tags) - {example.tags for example in examples})
    return Result(
        findings=findings,
        summary=summary,
        tables={"forms": forms, "rules": rules},
        notes=[f"Guessed from like tags, for lack of examples: {quoted(unseen)}."]
        if unseen
        else [],
    )


def rows_of(place: str, widths: tuple[int, ...]) -> list[list[str]]:
    rows, _ = read_rows(source_at(place))
    rows = rows[header_place(rows) :]
    if rows and HEADER.fullmatch(" ".join(rows[0][1]).strip()):
        rows = rows[1:]
    if not rows:
        raise InputError(f"{place} is empty. Check that it was saved.")
    columns = width(rows[0][1])
    for line, cells in rows:
        if not (
            width(cells) == columns in widths
            and all(0 < len(c) <= LONGEST_FORM for c in cells[:columns])
        ):
            wanted = "a lemma and tags" if 2 in widths else "a lemma, a form and tags"
            raise InputError(f"Line {line} of {place} is not {wanted}, with tabs between them.")
    return [[normalize("NFC", cell.strip()) for cell in cells[:columns]] for _, cells in rows]


def rule_table(inflector: Inflector) -> pd.DataFrame:
    cases = list(zip(inflector.examples, inflector.rules, strict=True))
    uses = Counter((example.tags, rule) for example, rule in cases)
    shown = {(e.tags, rule): f"{e.lemma} → {e.form}" for e, rule in reversed(cases)}
    rows = [
        (tags, worded(rule), count, shown[tags, rule]) for (tags, rule), count in uses.most_common()
    ]
    table = pd.DataFrame(rows, columns=["tags", "rule", "examples", "example"])
    return table.sort_values("tags", kind="stable", ignore_index=True)


def worded(rule: Rule) -> str:
    """As in ge…en → ge…t."""
    moved = Change(rule.detached, f" {rule.detached}" if rule.detached else "")
    return (
        f"{moved.old}{rule.start.old}…{rule.end.old} → {rule.start.new}…{rule.end.new}{moved.new}"
    )
