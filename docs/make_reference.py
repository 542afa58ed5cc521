"""Write reference.md from the catalog: python docs/make_reference.py"""

from pathlib import Path
from textwrap import fill

from textropy.analysis import declaration
from textropy.batches.library import Batching
from textropy.catalog import QUESTIONS
from textropy.cli.output import Output
from textropy.inputs import usage
from textropy.options import flag, option_helps, options_of
from textropy.text import Reading
from textropy.web.forms import Field

INTRODUCTION = """# Reference

Made from the catalog by `docs/make_reference.py`. Each command is also a Python function:
`hapax-runs --min-length 7` is `textropy.hapax_runs(text, min_length=7)`."""
SHARED = {"Output options": Output, "Reading options": Reading, "Options of `batch`": Batching}


def escaped(words):
    return "".join("\\" + sign if sign in "*_|<[" else sign for sign in words)


def option_table(owner):
    helps, rows = option_helps(owner), []
    for option in options_of(owner):
        field = Field(option)
        choices = f" One of {', '.join(f'`{c}`' for c in field.choices)}." * bool(field.choices)
        default = "" if field.default is None or field.default is False else f"`{field.default}`"
        rows.append(
            f"| `{flag(option.name)}` | {default} | {escaped(helps[option.name])}{choices} |"
        )
    return ["\n".join(["| Option | Default | Meaning |", "|---|---|---|", *rows])] if rows else []


def reference():
    blocks = [INTRODUCTION]
    for question, functions in QUESTIONS.items():
        blocks.append(f"## {question}")
        for declared in map(declaration, functions):
            blocks += [f"### {declared.name}", f"`{usage(declared)}`"]
            blocks += [fill(escaped(paragraph), 100) for paragraph in declared.paragraphs]
            blocks += option_table(declared.function)
    for title, owner in SHARED.items():
        blocks += [f"## {title}", *option_table(owner)]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    Path(__file__).with_name("reference.md").write_text(reference(), "utf-8")
