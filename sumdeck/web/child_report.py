"""What a child's report and their parent's page share."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from babel.dates import format_date
from flask import request
from flask_babel import get_locale, gettext, ngettext

from facts import Standing
from facts.curriculum import ALL_FACTS, BY_SIGN
from sumdeck.gamelog.activity import Activity, activities, activity_for
from sumdeck.gamelog.reporting import Figure
from sumdeck.models import Assignment, Child, Game, Seat, now
from sumdeck.models.facts import FactCheck
from sumdeck.progress import assigned, bests, fact_growth, fact_store, growth, plans, summary
from sumdeck.progress.assigned import Done
from sumdeck.progress.fact_groups import sign_name
from sumdeck.progress.growth import Growth
from sumdeck.progress.summary import Summary
from sumdeck.progress.today import days_of
from sumdeck.school import days
from sumdeck.school.learners import Knowledge
from sumdeck.web import charts, date_range
from sumdeck.web.forms import page_number

# Any further back, and the name of a month could mean either of two.
_MONTHS_COMPARED, _DAYS_IN_A_YEAR = 12, 365


@dataclass(frozen=True)
class SignCount:
    name: str
    learned: int
    size: int


@dataclass(frozen=True)
class Estimate:
    """The last check. It `is_higher` than the count of facts learned until most have been asked."""

    check: FactCheck
    made_on: date
    is_higher: bool


@dataclass(frozen=True)
class SoFar:
    """It has no `headline` until a fact is learned. `signs` are those that the child has met."""

    headline: str
    notes: list[str]
    signs: list[SignCount]
    estimate: Estimate | None


@dataclass(frozen=True)
class Played:
    game: Game
    seat: Seat
    notes: list[str]


@dataclass(frozen=True)
class Report:
    """Only `growth` and `charts` follow the `dates`. `planned` is how far Today is done, if a plan set it.

    Puzzles would crowd out the games, so such activities are `listed_apart`, and `listing` is the one shown.
    """

    dates: date_range.DateRange
    today: date
    summary: Summary
    so_far: SoFar
    growth: Growth
    charts: list[charts.Chart]
    bests: list[Figure]
    to_do: list[tuple[Assignment, Done]]
    planned: Done | None
    listed_apart: list[Activity[Any]]
    listing: Activity[Any] | None
    games: list[Played]
    page: int
    has_more: bool


def of(child: Child, games_listed: int) -> Report:
    """The request names the dates and the page of games."""
    at, page = days.local(child.classroom, now()), page_number()
    dates, theirs = date_range.asked_for(at.date(), [child]), summary.of_children([child], at)[child]
    grown = growth.of_children([child], dates.span)[child]
    apart = [one for one in activities() if not one.is_a_game]
    listing = next((one for one in apart if one.kind == request.args.get("of")), None)
    left_out = [one for one in activities() if one is not listing] if listing else apart
    games, has_more = page_of_games(child, page, games_listed, [one.kind for one in left_out])
    return Report(
        dates=dates,
        today=at.date(),
        summary=theirs,
        so_far=so_far(child, theirs.knowledge, at),
        growth=grown,
        charts=charts.over_time(grown),
        bests=[figure for figure in bests.figures(child.id) if figure.value],
        to_do=assigned.to_do(child),
        planned=_planned(child, at.date()),
        listed_apart=apart,
        listing=listing,
        games=games,
        page=page,
        has_more=has_more,
    )


def _planned(child: Child, today: date) -> Done | None:
    if not plans.for_today(child):
        return None
    theirs = days_of([child.id], today, today)[child.id]
    return Done(goal=1, count=len(theirs.finished), on_time=1, begun=bool(theirs.begun))


def so_far(child: Child, knowledge: Knowledge, at: datetime) -> SoFar:
    """`at` is in the child's time zone."""
    today, learner = at.date(), knowledge.learner
    notes = []
    if new := len(fact_growth.learned_between(knowledge, days.monday_of(today), today)):
        notes.append(
            ngettext(
                "%(num)d was added to the map this week.", "%(num)d were added to the map this week.", new
            )
        )
    learned = [fact for fact in ALL_FACTS if fact in knowledge.learned_on]
    if faded := sum(learner.standing(fact, at) is not Standing.KNOWN for fact in learned):
        notes.append(
            ngettext(
                "%(num)d fact learned earlier needs another look.",
                "%(num)d facts learned earlier need another look.",
                faded,
            )
        )
    met = {fact.sign for fact, memory in learner.memories.items() if not memory.wanted}
    signs = [
        SignCount(sign_name(sign), count, len(facts))
        for sign, facts in BY_SIGN.items()
        if (count := fact_growth.learned_by(knowledge, today, facts)) or sign in met
    ]
    return SoFar(_headline(knowledge, today), notes, signs, _estimate(child, len(learned), today))


def _estimate(child: Child, counted: int, today: date) -> Estimate | None:
    """None for a check of a year ago or more, whose day would be taken for this year's."""
    if not (check := fact_store.last_check(child.id)):
        return None
    made_on = days.local(child.classroom, check.made_at).date()
    is_recent = (today - made_on).days < _DAYS_IN_A_YEAR
    return Estimate(check, made_on, is_higher=check.estimate > counted) if is_recent else None


def _headline(knowledge: Knowledge, today: date) -> str:
    months = fact_growth.by_month(knowledge, today)[-_MONTHS_COMPARED:]
    if not months or not months[-1][1]:
        return ""
    (month, then), (_, count) = months[0], months[-1]
    if then == count:
        return str(ngettext("%(num)d fact learned so far", "%(num)d facts learned so far", count))
    return str(
        ngettext(
            "%(num)d fact in %(month)s, %(count)d now",
            "%(num)d facts in %(month)s, %(count)d now",
            then,
            month=format_date(month, "LLLL", locale=get_locale()),
            count=count,
        )
    )


def page_of_games(child: Child, page: int, per_page: int, but_kinds: list[str]) -> tuple[list[Played], bool]:
    """The latest first, and whether another page follows."""
    games = bests.latest_games(child.id, limit=per_page + 1, skip=page * per_page, but_kinds=but_kinds)
    seats = [seat for game in games[:per_page] for seat in game.seats if seat.player_id == child.id]
    return [Played(seat.game, seat, _notes(seat)) for seat in seats], len(games) > per_page


def _notes(seat: Seat) -> list[str]:
    result = gettext("Won") if seat.won else "" if seat.game.ended else gettext("Not finished")
    return [note for note in (activity_for(seat.game.kind).game_note(seat), result) if note]
