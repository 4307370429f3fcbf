"""Fact triangles in the reports."""

from flask_babel import gettext, ngettext

from sumdeck.activities.facts.choices import FactChoices
from sumdeck.activities.facts.question import Question
from sumdeck.gamelog.assigning import Need
from sumdeck.gamelog.attempt import SKILL_OF_SIGN, UNAIDED_FACTS, Asked
from sumdeck.gamelog.reporting import Answered, Reporting, Written
from sumdeck.models import Assignment, Seat
from sumdeck.progress.fact_groups import GROUPS


class FactsReporting(Reporting):
    attempt_kinds = (*UNAIDED_FACTS, Asked.FACT_AFTER_HELP)
    step_kinds = second_try_kinds = (Asked.FACT_AFTER_HELP,)

    def is_work(self, attempt_kind: str) -> bool:
        return attempt_kind in UNAIDED_FACTS

    def written(self, attempt: Answered) -> Written:
        if attempt.entered:
            return super().written(attempt)
        return Written(attempt.fact, attempt.fact, "?", gettext("Was not sure."))

    def game_note(self, seat: Seat) -> str:
        return str(ngettext("%(num)d right at the first try", "%(num)d right at the first try", seat.best))

    def covers(self, assignment: Assignment, need: Need) -> bool:
        choices = FactChoices.read(assignment.choices)
        # A child who needs none of its tables gets their own facts of the sign, unless it names single ones.
        may_be_whole_sign = assignment.own_level and not choices.facts
        if not need.recall or not choices.named or (may_be_whole_sign and not need.tables):
            return need.recall and SKILL_OF_SIGN.get(choices.sign) == need.skill
        wanted = {fact for key in need.tables for fact in GROUPS[key].facts}
        return bool(wanted) and wanted <= set(choices.named)

    def question_when_idle(self) -> str:
        return str(gettext("Which card is face down? Do you want to press Help?"))

    def question_after(self, miss: Answered) -> str:
        question = Question.read(miss.fact)
        words = {
            "+": gettext("Can you start at the bigger number and count on?"),
            "-": gettext(
                "%(part)d and how many more make %(whole)d?", part=question.right, whole=question.left
            ),
            "*": gettext("Which fact near this one do you know? How many groups away is it?"),
            "/": gettext(
                "How many groups of %(size)d make %(whole)d?", size=question.right, whole=question.left
            ),
        }
        return str(words[question.sign])
