"""Math said as a sentence, such as "take 3 from 7", put into the form of an equation."""

from itertools import accumulate, zip_longest
from typing import NamedTuple

from triangle.spellings import (
    ARTICLES,
    BEFORE_A_START,
    COMMANDS,
    EITHER_BRACKET,
    MULTIPLES,
    MULTIPLES_AFTER,
    PARTS,
    RESULTS,
    VERBS,
)
from triangle.symbols import DIVIDED_INTO, GOES_INTO, TAKEN_FROM, Special, Token, is_number


class Word(NamedTuple):
    """`spelling` is as in `triangle.spellings`. A word that a phrase doesn't use up keeps its `token`."""

    token: Token
    spelling: str = ""


def as_equation(words: list[Word]) -> list[Token]:
    words = _with_nouns_read(_without_articles(words))
    for at in reversed(range(len(words))):
        if at == 0 or words[at - 1].token in ("(", "="):
            end = at + _clause_length(words[at:])
            words[at:end] = _clause(words[at:end])
    return [word.token for word in words]


def _without_articles(words: list[Word]) -> list[Word]:
    """Reads "a 3 plus the 4". "A" is a link in "suma 3 a 4", and an ace in "A 3+4" and "add A to 3"."""
    is_in_words = any(len(word.spelling) > 1 for word in words)
    kept: list[Word] = []
    for word, after in zip_longest(words, words[1:], fillvalue=Word(Special.UNKNOWN)):
        is_article = is_in_words and word.spelling in ARTICLES and _are_numbers(after)
        is_card = _are_numbers(word) and after.spelling in ("to", "a")
        is_link = word.spelling == "a" and kept and _ends_operand(kept[-1]) and kept[-1].spelling != "to"
        if not is_article or is_card or is_link:
            kept.append(word)
    return kept


def _with_nouns_read(words: list[Word]) -> list[Word]:
    """Reads the phrases that can stand anywhere, such as "the sum of 3 and 4" and "half of 8"."""
    read: list[Word] = []
    for word in words:
        read.append(word)
        match read[-4:]:
            case [Word(_, noun), one, Word(_, "and"), other] if noun in RESULTS and _are_numbers(one, other):
                read[-4:] = _grouped([one, Word(RESULTS[noun]), other])
            case [*_, Word(_, noun), one] if noun in MULTIPLES and _are_numbers(one):
                read[-2:] = _grouped([Word(MULTIPLES[noun]), Word("*"), one])
            case [*_, Word(_, noun), one] if noun in PARTS and _are_numbers(one):
                read[-2:] = _grouped([one, Word("/"), Word(PARTS[noun])])
            case [*_, one, Word(_, noun)] if noun in MULTIPLES_AFTER and _are_numbers(one):
                read[-1:] = [Word("*"), Word(MULTIPLES_AFTER[noun])]
            case [*before, Word(_, bracket)] if bracket in EITHER_BRACKET:
                read[-1] = Word(")" if before and _ends_operand(before[-1]) else "(")
            # In "3 from 7 to make 4", the "to" is no 2.
            case [*_, one, Word(_, "to"), Word("=")] if _ends_operand(one):
                del read[-2]
    return read


def _clause_length(words: list[Word]) -> int:
    ends = (at for at, depth in enumerate(_depths(words)) if depth < 0 or words[at].token == "=")
    return next(ends, len(words))


def _clause(words: list[Word]) -> list[Word]:
    match words:
        case [first, start, verb, *_] if (
            first.spelling in BEFORE_A_START and _are_numbers(start) and verb.spelling in VERBS
        ):
            words = words[1:]
    words = _without_command(words)
    match [word for word in words if word.spelling != ","]:
        case [one, into, other, count, Word(_, "times" | "veces")] if into.token in (
            GOES_INTO,
            DIVIDED_INTO,
        ) and _are_numbers(other, count):
            return [one, Word(GOES_INTO), other, Word("="), count]
    # In "2 times take 3 from 7", there is no telling how much is taken.
    turned_at = max((at for at, word in enumerate(words) if word.token == TAKEN_FROM), default=0)
    is_unclear = any(word.spelling in VERBS and word.token == "-" for word in words[:turned_at])
    return [Word(Special.UNKNOWN)] if is_unclear else words


def _without_command(words: list[Word]) -> list[Word]:
    """Turns "multiply 3 plus 1 by 2" into (3+1)×2."""
    for verbs, links, sign in COMMANDS:
        if not words or words[0].spelling not in verbs:
            continue
        for at, depth in enumerate(_depths(words[:-1])):
            link, after = words[at], words[at + 1]
            is_between = at > 1 and _ends_operand(words[at - 1]) and _starts_operand(after)
            if is_between and not depth and link.spelling in links:
                first = words[1:at] if at == 2 or sign in ("+", "-", TAKEN_FROM) else _grouped(words[1:at])
                return [*first, Word(sign, link.spelling), *words[at + 1 :]]
    return words


def _depths(words: list[Word]) -> list[int]:
    return list(accumulate((word.token == "(") - (word.token == ")") for word in words))


def _grouped(words: list[Word]) -> list[Word]:
    return [Word("("), *words, Word(")")]


def _are_numbers(*words: Word) -> bool:
    return all(is_number(word.token) for word in words)


def _starts_operand(word: Word) -> bool:
    return is_number(word.token) or word.token == "("


def _ends_operand(word: Word) -> bool:
    return is_number(word.token) or word.token == ")"
