"""Answers as dictation writes them. A fact's answer can be bigger than any number said in an equation."""

import re
from functools import cache

from triangle.spellings import MARKS, NUMBER_WORDS
from triangle.tokens import any_of, plain_text

_SPANISH_TENS = ("treinta", "cuarenta", "cincuenta", "sesenta", "setenta", "ochenta", "noventa")
_SPANISH_ONES = ("uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve")
_HUNDREDS = ("hundred", "a hundred", "one hundred", "cien", "ciento")
# The time that the patterns take grows with the square of the length.
_LONGEST_SENTENCE = 200
_PUNCTUATION = re.compile(r"^[\s¡¿]+|[\s.,!?]+$")
_UP_TO_THE_ANSWER = re.compile(rf"^.*(?:=|\b(?:{any_of(MARKS['='][1])}|it.?s)\b)")
_GAPS = re.compile(r"(?<=[a-z])[\s-]+(?=[a-z])")


def as_digits(text: str) -> str:
    """Reads English or Spanish words for a number up to 199, alone or at the end of "7 times 8 is"."""
    if len(text) > _LONGEST_SENTENCE:
        return text
    plain = _PUNCTUATION.sub("", _UP_TO_THE_ANSWER.sub("", plain_text(text)))
    return str(_numbers().get(_GAPS.sub("", plain), plain))


@cache
def _numbers() -> dict[str, int]:
    """By their words, with the spaces left out."""
    words = dict(NUMBER_WORDS)
    for tens, tens_word in enumerate(_SPANISH_TENS, 3):
        words[tens_word] = 10 * tens
        words |= {f"{tens_word} y {word}": 10 * tens + ones for ones, word in enumerate(_SPANISH_ONES, 1)}
    small = {word: value for word, value in words.items() if 0 < value < 100}
    for hundred in _HUNDREDS:
        words[hundred] = 100
        for joint in ("", "and"):
            words |= {f"{hundred} {joint} {word}": 100 + value for word, value in small.items()}
    return {_GAPS.sub("", word): value for word, value in words.items()}
