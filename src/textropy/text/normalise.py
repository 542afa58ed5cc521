"""How spellings are compared and shown. It works on a vocabulary, never on a source."""

from collections.abc import Sequence
from unicodedata import normalize

from textropy.lazy import regex
from textropy.text.reading import Reading

DOTLESS_I_LANGUAGES = ("tr", "az")


def normalise(spellings: Sequence[str], reading: Reading) -> tuple[list[str], list[str]]:
    """Each spelling's key and shown form. No spelling may hold a line feed."""
    if not spellings:
        return [], []
    plain = "\n".join(spellings)
    if not plain.isascii():
        plain = regex.sub(r"\p{Default_Ignorable_Code_Point}+", "", plain)
        plain = normalize("NFKC", plain).replace("’", "'")
    if reading.keep_case:
        keys = shown = plain
    else:
        if reading.language in DOTLESS_I_LANGUAGES:
            plain = plain.replace("I", "ı").replace("İ", "i")
        keys, shown = normalize("NFKC", plain.casefold()), normalize("NFKC", plain.lower())
    key_list = keys.split("\n")
    return key_list, key_list if shown == keys else shown.split("\n")
