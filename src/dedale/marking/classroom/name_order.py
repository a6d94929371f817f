"""Sorts names as French does, whatever the computer's locale."""

import re
import unicodedata

# Unicode does not take these apart into a letter and an accent.
SPELT_OUT = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"})
WORD_OR_NUMBER = re.compile(r"[^\W\d_]+|\d+")
NUMBER_WIDTH = 12


def french_order(name: str) -> tuple[list[str], str, str]:
    """Letters decide, a word at a time; then accents; then case. And 2 comes before 10."""
    accented = unicodedata.normalize("NFD", name.casefold())
    letters = "".join(sign for sign in accented if not unicodedata.combining(sign))
    words = WORD_OR_NUMBER.findall(letters.translate(SPELT_OUT))
    padded = [word.zfill(NUMBER_WIDTH) if word.isdigit() else word for word in words]
    return padded, accented, name.swapcase()
