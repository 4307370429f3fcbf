"""The cards under "Needs help now": what a stuck child wrote, and what to ask them."""

from collections.abc import Mapping
from dataclasses import dataclass

from flask_babel import gettext

from sumdeck.gamelog.activity import activity_for
from sumdeck.gamelog.reporting import Worked
from sumdeck.models import Child
from sumdeck.progress.live import LiveSeat, Now, Status
from sumdeck.web.report_words import question_to_ask, slip_words


@dataclass(frozen=True)
class StuckCard:
    """`tries` says how long they have been stuck. A child who only needs to draw gets no `question`."""

    child: Child
    now: Now
    reason: str
    tries: str = ""
    question: str = ""
    worked: Worked | None = None


def cards(doing: Mapping[Child, Now]) -> list[StuckCard]:
    """Those who only need to draw have been told so by their own page, so they come last."""
    stuck = [(child, now, now.seat) for child, now in doing.items() if now.needs_help and now.seat]
    worked: dict[int, Worked] = {}
    for kind in {seat.kind for _, _, seat in stuck}:
        misses = [now.miss for _, now, seat in stuck if now.miss and seat.kind == kind]
        worked |= activity_for(kind).worked(misses)
    found = [_card(child, now, seat, worked) for child, now, seat in stuck]
    return sorted(found, key=lambda card: card.now.status is Status.DRAW)


def _card(child: Child, now: Now, seat: LiveSeat, worked: Mapping[int, Worked]) -> StuckCard:
    activity, miss = activity_for(seat.kind), now.miss
    tries = activity.misses_words(seat.misses) if miss else ""
    idle = gettext("The page is open, with no move for two minutes.")
    if now.status is Status.DRAW:
        draw = gettext("The hand holds no row yet, so the next move is to draw a card.")
        return StuckCard(child, now, draw if miss else f"{draw} {idle}", tries)
    if not miss:
        reason = f"{idle} {gettext('There is a row in the hand.')}" if seat.held_row else idle
        return StuckCard(child, now, reason, question=activity.question_when_idle())
    if now.step and miss.id in worked:
        reason = gettext("Misses a step when working out their own equation.")
    else:
        reason = slip_words(miss.slip, miss.entered)
    question = activity.question_after(miss) or question_to_ask((now.step or miss).slip)
    return StuckCard(child, now, reason, tries, question, worked.get(miss.id))
