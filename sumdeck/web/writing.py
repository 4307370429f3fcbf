"""How cards, numbers, equations and dates are put on a page."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime

from babel import dates
from babel.lists import format_list
from flask import Flask
from flask_babel import get_locale, gettext, pgettext
from markupsafe import Markup, escape

from sumdeck.gamelog.attempt import Skill
from sumdeck.models import Classroom
from sumdeck.school import days
from sumdeck.school.sorting import by_name
from sumdeck.web.fragments import once_in_each_language
from triangle import Card, cards
from triangle.card import RANK_NAMES
from triangle.expression import SYMBOLS, Expression, Operation, Value, pieces
from triangle.reading import read_row
from triangle.scoring import scores
from triangle.steps import steps

_SIGN_CLASSES = {"+": "plus", "−": "minus", "×": "times", "÷": "divide", "=": "equals"}
# Division is always written with ÷, so a slash is a fraction's bar.
_FRACTION = re.compile(r"(\d+)/(\d+)")


def install(app: Flask) -> None:
    for function in (
        by_name,
        card_name,
        cards,
        clock,
        count_word,
        day,
        listed,
        math,
        moment,
        number,
        read_row,
        scores,
        skill_name,
        steps,
    ):
        app.add_template_filter(function)
    app.jinja_env.globals.update(RANK_NAMES=RANK_NAMES, SKILLS=list(Skill), SYMBOLS=SYMBOLS)


@once_in_each_language
def card_name(card: Card) -> str:
    faces = {1: gettext("ace"), 11: gettext("jack"), 12: gettext("queen"), 13: gettext("king")}
    suits = {"S": gettext("spades"), "H": gettext("hearts"), "D": gettext("diamonds"), "C": gettext("clubs")}
    return str(gettext("%(rank)s of %(suit)s", rank=faces.get(card.rank, card.rank), suit=suits[card.suit]))


def count_word(count: int) -> str:
    """A count is a word, so that it can't be mistaken for the target beside it."""
    words = pgettext("counting cards or rows", "zero one two three four five six seven eight nine").split()
    return str(words[count] if count < len(words) else count)


def day(when: date, skeleton: str = "MMMd") -> str:
    if skeleton == "EEEE":
        return dates.format_date(when, skeleton, locale=get_locale())
    return dates.format_skeleton(skeleton, datetime.combine(when, datetime.min.time()), locale=get_locale())


def listed(words: Iterable[str]) -> str:
    return format_list(list(words), locale=get_locale())


def tables_name(tables: Sequence[str], sign: str) -> str:
    """One name for them all, such as "Dividing by 6 and 7"."""
    if sign == "*" and len(tables) > 1:
        return str(gettext("%(numbers)s times tables", numbers=listed(tables)))
    names = {
        "+": gettext("Adding %(number)s", number=listed(tables)),
        "-": gettext("Taking away %(number)s", number=listed(tables)),
        "*": gettext("%(number)s times table", number=listed(tables)),
        "/": gettext("Dividing by %(number)s", number=listed(tables)),
    }
    return str(names[sign])


def clock(when: datetime, classroom: Classroom) -> str:
    return dates.format_time(days.local(classroom, when).time(), "short", locale=get_locale())


def moment(when: datetime, classroom: Classroom) -> str:
    return f"{day(days.local(classroom, when).date())}, {clock(when, classroom)}"


@once_in_each_language
def skill_name(skill: str) -> str:
    names = {
        Skill.ADD: pgettext("a skill", "Add"),
        Skill.SUBTRACT: gettext("Subtract"),
        Skill.MULTIPLY: gettext("Multiply"),
        Skill.DIVIDE: gettext("Divide"),
        Skill.ORDER: gettext("Order of operations"),
        Skill.SUMS: gettext("Sums to 15"),
    }
    return str(names[Skill(skill)])


@once_in_each_language
def sign_name(symbol: str) -> str:
    names = {
        "+": gettext("plus"),
        "−": gettext("minus"),
        "×": gettext("times"),
        "÷": gettext("divided by"),
        "=": gettext("equals"),
    }
    return str(names[symbol])


def number(value: Value | str) -> str:
    """Plain text, or HTML for a fraction, which is drawn stacked."""
    text = str(value).replace("-", "−")
    return Markup(_stacked(text)) if "/" in text else text


def _stacked(text: str) -> str:
    """Escaped HTML. The slash stays in the text, for copying."""

    def fraction(match: re.Match[str]) -> str:
        top, bottom = match.groups()
        name = escape(gettext("%(top)s over %(bottom)s", top=top, bottom=bottom))
        parts = f"<span>{top}</span><i>/</i><span>{bottom}</span>"
        return f'<span class="fraction" role="img" aria-label="{name}">{parts}</span>'

    return _FRACTION.sub(fraction, str(escape(text)))


def _unstacked(text: str) -> str:
    """A template may hand `math` what `number` has already drawn."""
    return text.striptags() if isinstance(text, Markup) else text


def math(
    written: Expression | str, makes: Value | str | None = None, mark: Operation | None = None
) -> Markup:
    """An expression with drawn signs, then `= makes` if that is given. Its part `mark` is highlighted."""
    if isinstance(written, str):
        html = _drawn(re.split("([+−×÷=])", _unstacked(written)))
    else:
        parts = pieces(written, mark)
        marked = [index for index, piece in enumerate(parts) if piece.marked] or [len(parts)]
        texts, start, end = [piece.text for piece in parts], marked[0], marked[-1] + 1
        middle = f"<mark>{_drawn(texts[start:end])}</mark>" if texts[start:end] else ""
        html = _drawn(texts[:start]) + middle + _drawn(texts[end:])
    if makes is not None:
        html += _drawn(["=", _unstacked(makes if isinstance(makes, str) else number(makes))])
    return Markup(f'<span class="math">{html}</span>')


def _drawn(texts: Iterable[str]) -> str:
    """Escaped HTML. Each sign is kept with what follows it, so that a long line breaks before a sign."""
    terms = [""]
    for text in texts:
        if text in _SIGN_CLASSES:
            terms.append(_drawn_sign(text))
        else:
            terms[-1] += _stacked(text)
    return "".join(f'<span class="term">{term}</span>' for term in terms if term)


@once_in_each_language
def _drawn_sign(symbol: str) -> str:
    name = escape(sign_name(symbol))
    return f'<span class="op {_SIGN_CLASSES[symbol]}" role="img" aria-label="{name}">{symbol}</span>'
