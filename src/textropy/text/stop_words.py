"""Stop lists: from a language code, a file, or words between commas."""

import re
from dataclasses import dataclass
from pathlib import Path

from textropy.errors import InputError, unknown
from textropy.files import Origin, decoded, is_file, read_file

COMMENT = re.compile(r"[#|].*")


@dataclass(frozen=True)
class StopList:
    """The words, as a passage that is to be cut like the text."""

    passage: str
    origin: Origin | None = None


def stop_list(name: str) -> StopList:
    if "," in name and not is_file(name):
        return StopList(name.replace(",", " "))
    if re.fullmatch("[A-Za-z]{2}", name) and not is_file(name):
        return StopList(" ".join(word for word in of_language(name.lower()) if " " not in word))
    if not is_file(name):
        raise InputError(
            f'--stop-words "{name}" is no file. Give a file, a language code such as en, or words '
            "with a comma after each."
        )
    data = read_file(name)
    characters, encoding = decoded(data, name)
    if not characters.strip():
        raise InputError(f"The stop list {name} is empty. Check that it was saved.")
    origin = Origin.of(Path(name).name, data, name, encoding=encoding, format="stop list")
    return StopList(re.sub('[,;"]', " ", COMMENT.sub("", characters)), origin)


def of_language(code: str) -> set[str]:
    import stopwordsiso

    if not stopwordsiso.has_lang(code):
        raise unknown("stop list", code, sorted(stopwordsiso.langs()))
    return stopwordsiso.stopwords(code)
