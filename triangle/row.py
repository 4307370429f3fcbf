"""A row: cards joined by signs."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from triangle.card import Card
from triangle.expression import Expression, numbers
from triangle.rules import Rules


@dataclass(frozen=True)
class Row:
    """`cards` stand in the order of the equation, which is `str(row)`."""

    expression: Expression
    cards: tuple[Card, ...]

    @property
    def value(self) -> Fraction:
        return Fraction(self.expression.value)

    @property
    def numbers(self) -> tuple[int, ...]:
        """What each card was played as."""
        return numbers(self.expression)

    def __str__(self) -> str:
        return str(self.expression)


def match_cards(
    expression: Expression, hand: Iterable[Card], rules: Rules
) -> tuple[tuple[Card, ...], tuple[int, ...]]:
    """The first free card worth each number, and the numbers that found none."""
    free, matched, missing = list(hand), [], []
    for number in numbers(expression):
        if card := next((card for card in free if rules.is_worth(card, number)), None):
            free.remove(card)
            matched.append(card)
        else:
            missing.append(number)
    return tuple(matched), tuple(missing)
