"""A result as one self-contained page, or as a fragment for a notebook."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from textropy.files import cached
from textropy.lazy import pd
from textropy.progress import announce
from textropy.render import wording
from textropy.render.charts import VEGA_LITE
from textropy.render.data import csv_file

if TYPE_CHECKING:
    from jinja2 import Environment

    from textropy.result import Result

LARGEST_DOWNLOAD = 20_000_000


@dataclass(frozen=True)
class Exhibit:
    """Something to read that is neither table nor chart: a template, and what it shows."""

    title: str
    template: str
    make: Callable[[], Any]


def to_page(result: Result) -> str:
    return environment().get_template("page.html").render(result=result, script=chart_script)


def to_notebook(result: Result) -> str:
    return environment().get_template("notebook.html").render(result=result)


def chart_script() -> str:
    """Vega, Vega-Lite and Vega-Embed in one script. It takes seconds to build, so it is cached."""
    from importlib.metadata import version

    def build() -> bytes:
        import vl_convert

        announce("Preparing charts (first time only)")
        return vl_convert.javascript_bundle(vl_version=VEGA_LITE).encode()  # type: ignore[call-arg]

    return cached(f"vega-lite-{VEGA_LITE}-{version('vl-convert-python')}.js", build).decode()


def download(table: pd.DataFrame) -> str | None:
    """The table as a link, unless it would make the page too heavy to open."""
    if table.size > LARGEST_DOWNLOAD // 4 or len(content := csv_file(table)) > LARGEST_DOWNLOAD:
        return None
    return data_address(content, "text/csv")


def data_address(content: bytes, kind: str) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


@cache
def environment() -> Environment:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader("textropy.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    templates.filters.update(
        shown=wording.shown,
        shown_column=wording.shown_column,
        is_flush_right=wording.is_flush_right,
        download=download,
        data_address=data_address,
    )
    templates.globals.update(zip=zip)
    return templates
