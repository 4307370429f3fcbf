"""Connect Fifteen in the reports: its sums, and a player's biggest line."""

from flask_babel import gettext, ngettext

from connect15.board import WINNING_TOTAL
from facts.ways_in import TEN
from sumdeck.gamelog.attempt import Asked
from sumdeck.gamelog.reporting import Answered, Figure, Reporting, Written


class Connect15Reporting(Reporting):
    attempt_kinds = (Asked.SUM, Asked.HOW_MANY_MORE)

    def work_words(self, count: int) -> str:
        return str(ngettext("%(num)d line", "%(num)d lines", count))

    def written(self, attempt: Answered) -> Written:
        if attempt.kind != Asked.HOW_MANY_MORE:
            return super().written(attempt)
        asked = f"{attempt.fact}+?={WINNING_TOTAL}"
        return Written(asked, f"{attempt.fact}+{attempt.entered}".replace("-", "−"), str(WINNING_TOTAL))

    def fact_missed(self, miss: Answered) -> str:
        if miss.kind != Asked.HOW_MANY_MORE:
            return miss.fact
        total = sum(map(int, miss.fact.split("+")))
        return f"{total}+{WINNING_TOTAL - total}"

    def bests(self, best: int, rows: int) -> list[Figure]:
        note = gettext("In Connect Fifteen") if best else gettext("Add a line in Connect Fifteen")
        return [Figure(gettext("Biggest line"), best, note)]

    def misses_words(self, count: int) -> str:
        return str(ngettext("%(num)d try on this sum", "%(num)d tries on this sum", count))

    def question_when_idle(self) -> str:
        return str(gettext("Where are your cards lining up?"))

    def question_after(self, miss: Answered) -> str:
        if miss.kind == Asked.HOW_MANY_MORE:
            return str(gettext("What do the cards make so far? How far is that from 15?"))
        if sum(map(int, miss.fact.split("+"))) <= TEN:
            return str(gettext("Can you start at the bigger number and count on?"))
        return str(gettext("How many more make ten? What is left to add?"))
