"""What typed text is reduced to."""

from enum import Enum, auto
from fractions import Fraction


class Special(Enum):
    ACE = auto()
    # The result of the step before, as in "then take it from 9".
    IT = auto()
    UNKNOWN = auto()


Decimal = Fraction
Token = int | Decimal | str | Special

# Stands where a card was put back, if the signs around it would otherwise read as a negative number.
GAP = "□"
# The signs of "3 less than 7" and "2 goes into 8", whose numbers are said the other way around.
TAKEN_FROM, GOES_INTO = "⊖", "⊘"
# The signs of "the difference between 3 and 7" and "divide 2 into 8", which are said either way around.
# The bigger number goes first, and an ace or an "it" has no size until it is read.
DIFFERENCE, DIVIDED_INTO = "⊝", "⊚"
SIGNS = ("+", "-", "*", "/", TAKEN_FROM, GOES_INTO, DIFFERENCE, DIVIDED_INTO)


def is_number(token: Token) -> bool:
    return isinstance(token, int | Decimal) or token in (Special.ACE, Special.IT)
