"""Which facts a round asks, as a form sends it and as an assignment keeps it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from flask_babel import gettext

from facts import Fact, curriculum
from facts.fact import INVERSE, SYMBOLS
from sumdeck.activities.facts.question import Question
from sumdeck.gamelog.activity import Choices
from sumdeck.progress.fact_groups import GROUPS, FactGroup

_SEPARATORS = re.compile(r"[\s,;]+")
_SPACED_SIGN = re.compile(r" ?([-+*/−×÷x]) ?")


@dataclass(frozen=True)
class FactChoices(Choices):
    """With none of these, the tutor chooses from all of the child's facts, or gives a check that is due.

    `tables` has numbers, which go with `sign` or else with ×, and the keys of fact groups. It and `facts` are
    separated by spaces. A `check` is always on all of the child's facts.
    """

    sign: str = ""
    tables: str = ""
    facts: str = ""
    check: bool = False

    @classmethod
    def read(cls, fields: Mapping[str, Any]) -> Self:
        if fields.get("check"):
            return cls(check=True)
        if (sign := fields.get("sign") or "") not in ("", *SYMBOLS):
            raise ValueError("Not one of the signs offered.")
        tables = read_tables(fields.get("tables") or "", sign)
        return cls(sign, " ".join(tables), " ".join(map(str, read_facts(fields.get("facts") or ""))))

    @property
    def named(self) -> tuple[Fact, ...]:
        """The facts of its tables, and its single facts."""
        in_tables = (fact for table in self.tables.split() for fact in _of_table(table, self.sign))
        return tuple(dict.fromkeys([*read_facts(self.facts), *in_tables]))

    def only_for(self, weak: Collection[FactGroup]) -> Self:
        """Keeps the tables that hold a weak group. With none, the tutor chooses among facts of their sign."""
        tables = {table: _of_table(table, self.sign) for table in self.tables.split()}
        if not tables:
            return self
        kept = [name for name, facts in tables.items() if any({*one.facts} <= {*facts} for one in weak)]
        return replace(self, sign=self.sign or self.named[-1].sign, tables=" ".join(kept))


def read_tables(text: str, sign: str) -> list[str]:
    """Raises ValueError, with a message for the adult who typed them."""
    tables = _words(text)
    for table in tables:
        if not _of_table(table, sign):
            raise ValueError(
                gettext("“%(text)s” is not a table for this sign. Give numbers, such as 6 7 8.", text=table)
            )
    return tables


def read_facts(text: str) -> list[Fact]:
    """Raises ValueError, with a message for the adult who typed them."""
    plain = _SPACED_SIGN.sub(r"\1", " ".join(text.lower().split()))
    return list(dict.fromkeys(map(_taught_fact, _words(plain))))


def _words(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, _SEPARATORS.split(text))))


def _taught_fact(text: str) -> Fact:
    try:
        fact = Question.read(text).fact
    except ValueError:
        raise ValueError(
            gettext("“%(text)s” is not a fact with a whole answer. Write them like 7×8 or 56/7.", text=text)
        ) from None
    if not curriculum.is_taught(fact):
        raise ValueError(gettext("%(fact)s is beyond sums to 20 and tables to 12.", fact=fact))
    return fact


def _of_table(table: str, sign: str) -> tuple[Fact, ...]:
    """For − and ÷, a table's number is what is taken away or divided by."""
    if table in GROUPS:
        return GROUPS[table].facts
    return tuple(
        fact
        for fact in curriculum.BY_SIGN[sign or "*"]
        if table == str(fact.right) or (table == str(fact.left) and fact.sign not in INVERSE)
    )
