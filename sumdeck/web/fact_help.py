"""The help for a missed fact, which every activity shows: a picture, and a way in from a known fact."""

from dataclasses import dataclass
from datetime import datetime

from flask_babel import gettext, ngettext

from facts import Fact
from facts.fact import SYMBOLS
from facts.learner import Learner
from facts.ways_in import Equation, Strategy, WayIn, way_in
from sumdeck.web import fact_pictures
from sumdeck.web.fact_pictures import Picture


@dataclass(frozen=True)
class FactHelp:
    """What the macro `fact_help` draws. `start` and `then` are equations, and `then` has a `?` in it."""

    words: str
    start: str | None
    then: str | None
    picture: Picture | None
    picture_words: str

    @property
    def paths(self) -> dict[str, str]:
        """The picture's marks, by their CSS class."""
        if not (picture := self.picture):
            return {}
        rings = fact_pictures.dots(picture.rings)
        paths = {
            "line": picture.lines,
            "solid": fact_pictures.dots(picture.solid),
            "ring": rings,
            "hole": rings,
            "gone": fact_pictures.crosses(picture.crosses),
        }
        return {name: path for name, path in paths.items() if path}


def help_for(fact: Fact, learner: Learner, at: datetime) -> FactHelp:
    way = way_in(fact, lambda other: learner.standing(other, at))
    picture = fact_pictures.picture_of(fact, way)
    repeats_the_question = way.then.result is None and way.then.fact == fact
    return FactHelp(
        _words(fact, way),
        _written(way.start) if way.start else None,
        None if repeats_the_question else _written(way.then),
        picture,
        _picture_words(picture.kind) if picture else "",
    )


def _written(equation: Equation) -> str:
    right, result = ("?" if one is None else one for one in (equation.right, equation.result))
    return f"{equation.left}{SYMBOLS[equation.sign]}{right}={result}"


def _words(fact: Fact, way: WayIn) -> str:
    start, steps, size = way.then.left, way.steps, way.size
    match way.strategy:
        case Strategy.ZERO if fact.sign in "+-":
            words = gettext("Zero changes nothing.")
        case Strategy.ZERO:
            words = (
                gettext("Every group is empty.")
                if fact.sign == "*"
                else gettext("There is nothing to share.")
            )
        case Strategy.ONE_GROUP:
            words = gettext("That is just one group of %(size)d.", size=size)
        case Strategy.COUNT_ON:
            words = gettext("Start at %(start)d. Count on %(more)s.", start=start, more=steps)
        case Strategy.COUNT_BACK:
            words = gettext("Start at %(start)d. Count back %(steps)d.", start=start, steps=steps)
        case Strategy.COUNT_UP:
            words = gettext("Start at %(start)d. How many steps to %(whole)d?", start=start, whole=fact.whole)
        case Strategy.SKIP_COUNT:
            counted = ", ".join(str(size * count) for count in range(1, steps)[-12:])
            words = gettext("Count by %(size)ds: %(counted)s… What comes next?", size=size, counted=counted)
        case Strategy.COUNT_GROUPS:
            words = gettext("How many groups of %(size)d make %(whole)d?", size=size, whole=fact.whole)
        case Strategy.NEAR_DOUBLE:
            words = gettext("It is close to a double.")
        case Strategy.ONE_MORE:
            words = gettext("It is just one more than this.")
        case Strategy.MAKE_TEN:
            words = gettext("Fill the ten first. Then add the rest.")
        case Strategy.BACK_TO_TEN:
            words = gettext("Go back to the ten first. Then take away the rest.")
        case Strategy.TENS_FIRST:
            words = gettext("Do the tens first, and then the ones.")
        case Strategy.DOUBLE:
            words = gettext("Double %(number)d.", number=start)
        case Strategy.MORE_GROUPS if fact.sign == "/":
            words = gettext(
                "Start from here. Count on by %(size)ds to %(whole)d.", size=size, whole=fact.whole
            )
        case Strategy.MORE_GROUPS:
            words = ngettext(
                "Add %(num)d more group of %(size)d.",
                "Add %(num)d more groups of %(size)d.",
                steps,
                size=size,
            )
        case Strategy.FEWER_GROUPS:
            words = gettext("Take away one group of %(size)d.", size=size)
        case Strategy.FAMILY:
            words = gettext("Think of adding.") if fact.sign == "-" else gettext("Think of multiplying.")
    return str(words)


def _picture_words(kind: str) -> str:
    words = {
        "ten_frames": gettext("Dots to count, in frames of ten"),
        "number_line": gettext("Hops along a number line"),
        "array": gettext("Equal rows of dots"),
        "groups": gettext("Dots in equal groups"),
    }
    return str(words[kind])
