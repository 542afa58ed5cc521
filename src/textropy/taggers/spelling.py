"""What can be seen in a written form, as 64-bit hashes. Stored models depend on these numbers."""

from unicodedata import category

import numpy as np

from textropy.jit import kernel
from textropy.numerics.arrays import Ints

LONGEST_ENDING, LONGEST_BEGINNING = 7, 6
# Columns. ENDING + n holds the last n + 1 letters, or 0 when the form is shorter.
EXACT, LOWER, SHAPE, KIND, ENDING = range(5)
BEGINNING = ENDING + LONGEST_ENDING
COLUMNS = BEGINNING + LONGEST_BEGINNING
MIXER = 0x2545F4914F6CDD1D
CLASSES = {"Lu": 1, "Lt": 1, "Ll": 2, "Lo": 2, "Lm": 2, "Mn": 2, "Mc": 2, "Nd": 3}
OTHER = 4


def spell(forms: list[str]) -> Ints:
    """A row of hashes for each form. KIND is the class of its first character."""
    text = "\n".join([*forms, ""])
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.int32)
    present = np.flatnonzero(np.bincount(codes, minlength=1))
    lower, classes = np.zeros((2, codes.max(initial=0) + 1), np.int32)
    lower[present] = [ord(chr(code).lower()[0]) for code in present]
    classes[present] = [CLASSES.get(category(chr(code)), OTHER) for code in present]
    keys = np.zeros((len(forms), COLUMNS), np.int64)
    _hash(codes, lower, classes, np.flatnonzero(codes == ord("\n")), keys)
    return keys


@kernel
def _hash(codes: Ints, lower: Ints, classes: Ints, ends: Ints, keys: Ints) -> None:
    start = 0
    for row, end in enumerate(ends):
        exact, folded, shape, last = 1, 2, 3, 0
        for at in range(start, end):
            code = codes[at]
            exact = (exact ^ (exact >> 29) ^ code) * MIXER + 1
            folded = (folded ^ (folded >> 29) ^ lower[code]) * MIXER + 2
            if at - start < LONGEST_BEGINNING:
                keys[row, BEGINNING + at - start] = folded * MIXER
            look = code + OTHER if classes[code] == OTHER else classes[code]
            if look != last:
                shape, last = (shape ^ look) * MIXER + 3, look
        keys[row, EXACT], keys[row, LOWER], keys[row, SHAPE] = exact, folded, shape
        keys[row, KIND] = classes[codes[start]]
        ending = 4
        for back in range(min(LONGEST_ENDING, end - start)):
            ending = (ending ^ (ending >> 29) ^ lower[codes[end - 1 - back]]) * MIXER + 4
            keys[row, ENDING + back] = ending
        start = end + 1
