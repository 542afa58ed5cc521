"""The workbench's own templates, beside those of results."""

from functools import cache
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader

from textropy.render.html import environment


@cache
def templates() -> Environment:
    loaders = [PackageLoader("textropy.web"), PackageLoader("textropy.render")]
    return environment().overlay(loader=ChoiceLoader(loaders))


def rendered(template: str, **values: Any) -> str:
    return templates().get_template(template).render(values)
