"""The sample that needs no download: the language reference that ships with Python."""

from dataclasses import replace

from textropy.errors import unknown
from textropy.text import Origin, Reading, Text
from textropy.text.sections import assembled


def read_sample(name: str, reading: Reading) -> Text:
    from pydoc_data.topics import topics

    if name != "python":
        raise unknown("sample", name, ["python"])
    source, sections = assembled((topic, body, {}) for topic, body in topics.items())
    origin = replace(Origin.of("sample:python", source.encode()), encoding="utf-8")
    return Text("The Python reference", source, sections, reading, origins=(origin,))
