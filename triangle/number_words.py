"""Answers as children and dictation write them: in words, or at the end of a sentence."""

import re
import unicodedata

from triangle.spellings import CHEERS, FRACTION_WORDS, MARKS, NUMBER_WORDS
from triangle.symbols import SIGNS
from triangle.tokens import any_of, plain_math, tokenize

# The time that the patterns take grows with the square of the length.
_LONGEST_SENTENCE = 200
_BEFORE = re.compile(r"^[\s¡¿+]*(?:(?:i\s+)?need|(?:me\s+)?faltan?|necesito)?\s*")
_AFTER = re.compile(rf"(?:\s(?:more|mas|times|veces))?(?:[.,?]|{CHEERS})*$")
_UP_TO_THE_ANSWER = re.compile(rf"^.*(?:=|\b(?:{any_of(MARKS['='][1])}|it.?s)\b)")
_GAPS = re.compile(r"(?<=[a-z])[\s-]+(?=[a-z])")
# An answer has no sum in it, so "veinte y uno" is one number.
_TENS_AND_ONES = re.compile(
    rf"(?:diez|[a-z]+t[aey]|[2-9]0|1\d0)(?:\s+(?:y|and)\s+|\s+|(?<=[a-z])-)(?:\d|{any_of(NUMBER_WORDS)})"
)
_NUMBERS = {_GAPS.sub("", word): value for word, value in NUMBER_WORDS.items()}
_FRACTION = re.compile(rf"\b(?:(\d+|a|{any_of(NUMBER_WORDS)})[\s-]+|(?=medio$))({any_of(FRACTION_WORDS)})$")


def _as_fraction(said: re.Match[str]) -> str:
    top = "1" if said[1] in (None, "a") else _GAPS.sub("", said[1])
    return f"{_NUMBERS.get(top, top)}/{FRACTION_WORDS[said[2]]}"


_RESPELLED = (
    (re.compile(r"^a\s+(?=\d+$)"), ""),
    # Dictation takes "one forty-four" and "eight" for times of day. One over a card is a fraction, though.
    (re.compile(r"(?<=\d):00$"), ""),
    (re.compile(r"^1:(?!1[1-3])(?=\d\d$)"), "1"),
    (re.compile(r"^one oh "), "100 "),
    (_FRACTION, _as_fraction),
    (re.compile(r"[¼-¾⅐-⅞]"), lambda part: " " + unicodedata.normalize("NFKC", part[0])),
    (re.compile(r"\s(?:and|y)\s+(?=\d+[/⁄]\d+$)"), " "),
)


def as_digits(text: str) -> str:
    """Reads English or Spanish words for a number up to 199, alone or at the end of "7 times 8 is"."""
    if len(text) > _LONGEST_SENTENCE or (text.isascii() and text.isdigit()):
        return text
    plain = _AFTER.sub("", _BEFORE.sub("", _UP_TO_THE_ANSWER.sub("", plain_math(text))), count=1)
    for pattern, spelling in _RESPELLED:
        plain = pattern.sub(spelling, plain)
    match tokenize(plain.replace(", ", " ")):
        # A table is recited with no word for the = sign: "siete por ocho, cincuenta y seis".
        case [int(), sign, int(), int(answer)] if sign in SIGNS:
            return str(answer)
        case [int(tens), *_, int(ones)] if not tens % 10 and ones < 10 and _TENS_AND_ONES.fullmatch(plain):
            return str(tens + ones)
        case [1, int(rest)] if 10 <= rest < 100 and plain.startswith("one "):
            return str(100 + rest)
    return str(_NUMBERS.get(_GAPS.sub("", plain), plain))
