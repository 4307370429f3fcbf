"""The guard on typed text: only numbers, aces, four signs, parentheses and = get past it."""

import re
import unicodedata
from collections.abc import Iterable

from triangle import spellings
from triangle.phrases import Word, as_equation
from triangle.spellings import ACE_WORDS, CHEERS, LEAD_INS, MARKS, NUMBER_WORDS, SPANISH_TENS, SUIT_WORDS
from triangle.symbols import GAP, Decimal, Special, Token

_SPELLED: list[tuple[str, Token]] = [
    *((word, Special.UNKNOWN) for word in spellings.PHRASE_WORDS),
    *((word, Special.IT) for word in spellings.IT_WORDS),
    *((word, Special.ACE) for word in ACE_WORDS),
    *((spelling, mark) for mark, (chars, words) in MARKS.items() for spelling in (*chars, *words)),
    *NUMBER_WORDS.items(),
    (GAP, GAP),
]
_MEANINGS = {spelling.replace(" ", ""): Word(meaning, spelling) for spelling, meaning in _SPELLED}


def any_of(words: Iterable[str]) -> str:
    longest_first = sorted(words, key=len, reverse=True)
    return "|".join(r"\s*".join(map(re.escape, spelling.split())) for spelling in longest_first)


_CARD_WORDS = {*ACE_WORDS, *NUMBER_WORDS, *spellings.ARTICLES}
_NO_CARD = any_of(spelling for spelling, _ in _SPELLED if spelling not in _CARD_WORDS)
_MEANINGFUL = any_of(spelling for spelling, meaning in _SPELLED if meaning is not Special.UNKNOWN)
# Words may run together, but a sign must leave the next one whole: "mas queen" has no "mas que".
_WORD = rf"(?:{_NO_CARD})(?:(?<![a-z])|(?![a-z])|(?={_MEANINGFUL}))|{any_of(_CARD_WORDS)}"
_TOKEN = re.compile(rf"(?P<decimal>\d*\.\d+|\d+,\d+)|(?P<whole>\d+)|(?P<word>{_WORD})|(?P<unknown>\S)")
_SUIT = re.compile(rf"\s*(?:{any_of(SUIT_WORDS)})|[shdc](?![a-wyz])")
_QUOTES = "\"'“”‘’„«»¡¿"
_FULL_STOPS = ".,;?。、؟"
# A "!" after "= 4" is ignored as an exclamation. Anywhere else it could be a factorial.
_EQUALS = any_of([*MARKS["="][0], *MARKS["="][1]])
_CHEER = re.compile(rf"((?:{_EQUALS})\s*\w+)(?:{CHEERS})+$")
_LEAD_IN = re.compile(rf"^(?:\s*(?:{any_of(LEAD_INS)})\b[:,]?)+")
_VERB = any_of(spellings.VERBS)
_SUBJECT = re.compile(rf"\b(?:{any_of(spellings.SUBJECTS)})\s+(?=(?:{_VERB}|times|start(?:ed)?)\b)")
_START = re.compile(
    rf"^\s*(?:{any_of(spellings.STARTS)})\s+(\w+)(?:,?\s+(?:and|y|then|luego))*,?\s+"
    rf"(?=(?:{_VERB}|plus|minus|times|mas|menos|lo)\b)"
)
_NUMBER = rf"(?:\d+|{any_of(NUMBER_WORDS)})"
_POINT = re.compile(
    rf"(?:\b({_NUMBER})\s+)?\b(?:{any_of(spellings.POINT_WORDS)})((?:\s+(?:oh|{_NUMBER})\b)+)"
)
_ONES = any_of(word for word, value in NUMBER_WORDS.items() if 0 < value < 10)
_SPANISH_TEN = re.compile(rf"\b({any_of(SPANISH_TENS)})(?:\s*[yi]\s*({_ONES}))?\b")
_HUNDRED = re.compile(
    r"\b(?:(?:one|a)[\s-]*hundred|hundred|ciento|cien)"
    rf"(?:\s+(?:and\s+)?(\d\d?|{any_of(NUMBER_WORDS)})(?!\s*hundred))?\b"
)
# Dictation writes a pause as a comma or "and". Before another sign, one could stand for parentheses.
_PAUSE = re.compile(rf",(?=\s*(?:{_EQUALS}))|,?\s(?:and|y)(?=\s+(?:{_EQUALS})(?![a-z]))")
# Spanish for "and". Without the spaces, it could be algebra.
_AND = " y "
_TRAILING = re.compile(rf"(?<=\w),?\s+(?:{any_of(spellings.TRAILING_WORDS)})(?=\s*(?:$|{_EQUALS}))")
_TABLE = any_of(spellings.TABLE_WORDS)
# As in "two sixes are twelve".
_SO_MANY = re.compile(rf"\b(\d+|{_TABLE})\s+({_TABLE})e?s\b")


def tokenize(text: str) -> list[Token]:
    plain = _CHEER.sub(r"\1", plain_math(text).rstrip(f" {_FULL_STOPS}"))
    plain = _TRAILING.sub("", _PAUSE.sub(" ", plain)).replace(_AND, " and ")
    plain = _SO_MANY.sub(r"\1 times \2", plain)
    words: list[Word] = []
    position = 0
    while match := _TOKEN.search(plain, position):
        word, position = _word(match), match.end()
        words.append(word)
        is_card = word.token is Special.ACE or isinstance(word.token, int)
        if is_card and (suit := _SUIT.match(plain, position)):
            position = suit.end()
    return as_equation(words)


def _word(match: re.Match[str]) -> Word:
    match match.lastgroup:
        case "decimal":
            return Word(Decimal(match[0].replace(",", ".")))
        case "whole":
            return Word(int(match[0]))
        case "word":
            return _MEANINGS["".join(match[0].split())]
    return Word(Special.UNKNOWN, match[0])


def plain_math(text: str) -> str:
    """Plain text without a lead-in. A number such as "treinta y seis" is in digits, as its "y" is no sign."""
    plain = _SUBJECT.sub("", _LEAD_IN.sub("", plain_text(text).strip(f" {_QUOTES}")))
    plain = _SPANISH_TEN.sub(lambda ten: _plus(10 * (SPANISH_TENS.index(ten[1]) + 3), ten[2]), plain)
    plain = _HUNDRED.sub(lambda hundred: _plus(100, hundred[1]), plain)
    return _POINT.sub(_decimal, plain)


def without_start(plain: str) -> str:
    """Only at the very beginning is "take 7 and add 3" 7+3. In a later step, it takes 7 away."""
    return _START.sub(r"\1 ", plain)


def _decimal(said: re.Match[str]) -> str:
    places = re.findall(rf"\b(?:oh|{_NUMBER})\b", said[2])
    return f"{_plus(0, said[1])}." + "".join(one if one.isdigit() else _plus(0, one) for one in places)


def _plus(start: int, rest: str | None) -> str:
    return str(start + sum(token for token in tokenize(rest or "") if isinstance(token, int)))


def plain_text(text: str) -> str:
    return "".join(map(_plain_character, text)).casefold()


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if character.isspace():
        return " "
    if category in ("Cf", "Mn", "Me"):  # direction marks, accents, and what turns a digit into an emoji
        return ""
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    if character == "٫":
        return "."
    form = unicodedata.decomposition(character)
    # Folding would make 2² into 22, and ≠ into =.
    if form.startswith(("<super>", "<sub>", "<fraction>", "<compat>", "<square>")) or form.endswith("0338"):
        return character
    if category == "No":  # a circled number stands alone: ①② is not 12
        return f" {unicodedata.normalize('NFKC', character)} "
    return "".join(
        part for part in unicodedata.normalize("NFKD", character) if unicodedata.category(part) != "Mn"
    )
