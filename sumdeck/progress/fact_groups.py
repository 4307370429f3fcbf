"""The named groups of facts. They may overlap, and together they hold every fact on the map."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from flask_babel import gettext

from facts import Fact
from facts.curriculum import BY_SIGN, HIGHEST_FACTOR


@dataclass(frozen=True)
class FactGroup:
    """`key` is sent by forms and stored in assignments. `table` is the 7 of "7 times table"."""

    key: str
    sign: str
    facts: tuple[Fact, ...]
    table: int | None = None

    @property
    def name(self) -> str:
        if self.sign == "*":
            return str(gettext("%(number)s times table", number=self.table))
        if self.sign == "/":
            return str(gettext("Dividing by %(number)s", number=self.table))
        names: dict[str, str] = {
            "add-under-ten": gettext("Sums under 10"),
            "making-ten": gettext("Making 10"),
            "doubles": gettext("Doubles"),
            "near-doubles": gettext("Near doubles"),
            "add-ten": gettext("Adding 10"),
            "add-past-ten": gettext("Sums past 10"),
            "subtract-under-ten": gettext("Subtracting under 10"),
            "from-ten": gettext("Subtracting from 10"),
            "halves": gettext("Subtracting half"),
            "subtract-ten": gettext("Ten and the rest"),
            "subtract-past-ten": gettext("Subtracting past 10"),
        }
        return names[self.key]


def sign_name(sign: str) -> str:
    names: dict[str, str] = {
        "+": gettext("Adding"),
        "-": gettext("Subtracting"),
        "*": gettext("Multiplying"),
        "/": gettext("Dividing"),
    }
    return names[sign]


def _groups() -> Iterator[FactGroup]:
    # Each rule takes the family's smaller and bigger part.
    rules: list[tuple[str, str | None, Callable[[int, int], bool]]] = [
        ("add-under-ten", "subtract-under-ten", lambda small, big: small + big < 10),
        ("making-ten", "from-ten", lambda small, big: small + big == 10),
        ("doubles", "halves", lambda small, big: small == big),
        ("near-doubles", None, lambda small, big: big - small == 1),
        ("add-ten", "subtract-ten", lambda _, big: big == 10),
        ("add-past-ten", "subtract-past-ten", lambda small, big: big < 10 < small + big),
    ]
    for adding, subtracting, rule in rules:
        for sign, key in (("+", adding), ("-", subtracting)):
            if key:
                yield FactGroup(
                    key, sign, tuple(sorted(one for one in BY_SIGN[sign] if rule(*sorted(one.parts))))
                )
    for table in range(2, HIGHEST_FACTOR + 1):
        times = (Fact(table, "*", other) for other in range(2, HIGHEST_FACTOR + 1))
        yield FactGroup(f"times-{table}", "*", tuple(times), table)
        yield FactGroup(
            f"divide-{table}", "/", tuple(one for one in BY_SIGN["/"] if one.right == table), table
        )


GROUPS = {group.key: group for sign in BY_SIGN for group in _groups() if group.sign == sign}


def of_sign(sign: str) -> list[FactGroup]:
    return [group for group in GROUPS.values() if group.sign == sign]
