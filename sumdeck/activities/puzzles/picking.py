"""Picking the puzzle to deal: the one that was asked for, an easier one, or the try for a third star."""

from dataclasses import replace
from datetime import datetime
from random import Random

from sqlalchemy import select

from sumdeck.activities.puzzles import own_facts
from sumdeck.activities.puzzles.choices import DAILY, NEXT, OWN_FACT, PuzzleChoices
from sumdeck.activities.puzzles.deal import Deal
from sumdeck.activities.puzzles.kinds import FOR_THE_THIRD_STAR, PUZZLES, Kind
from sumdeck.activities.puzzles.map_progress import journey_of, level_now
from sumdeck.activities.puzzles.state import PuzzleState
from sumdeck.activities.puzzles.table import PuzzleTable
from sumdeck.gamelog.players import player_in
from sumdeck.models import Game, Player, Seat, db
from sumdeck.progress import fact_grades, fact_store
from triangle import fresh_puzzles
from triangle.path import puzzle_named


def asked_for(player: Player, choices: PuzzleChoices, at: datetime, rng: Random) -> Deal:
    if choices.puzzle == DAILY:
        day = fact_store.local_time(player.id, at).date()
        puzzle = fresh_puzzles.of_the_day(fact_grades.level_of(player), day)
        return Deal(Kind.DAILY, puzzle, puzzle.id)
    if choices.puzzle == OWN_FACT:
        fact = own_facts.key_fact(player, at, rng)
        puzzle = fresh_puzzles.on_fact(fact.left, fact.sign, fact.right, level_now(player), rng)
        return Deal(Kind.OWN_FACT, puzzle, puzzle.id, fact=str(fact))
    return Deal.on_the_path(puzzle_named(choices.puzzle) or journey_of(player).next)


def is_what_was_asked(game: Game, choices: PuzzleChoices, at: datetime) -> bool:
    """Whether an unfinished puzzle is the one that these choices mean."""
    deal, player = Deal.of(game), player_in(game.seats[0])
    if deal.kind in FOR_THE_THIRD_STAR:
        return False
    if choices.puzzle == OWN_FACT:
        began, today = (fact_store.local_time(player.id, moment).date() for moment in (game.started_at, at))
        return deal.kind is Kind.OWN_FACT and began == today
    if choices.puzzle in (NEXT, DAILY):
        return deal.puzzle_id == asked_for(player, choices, at, Random()).puzzle_id
    return deal.puzzle_id == choices.puzzle


def unfinished(player_id: int) -> list[Game]:
    """The latest first."""
    theirs = select(Game).join(Game.seats).where(Seat.player_id == player_id, Game.kind == PuzzleTable.KIND)
    found = db.session.scalars(theirs.where(~Game.ended).order_by(Game.moved_at.desc())).unique()
    return [game for game in found if PuzzleTable.can_replay(game)]


def easier(player: Player, deal: Deal) -> Deal | None:
    found = journey_of(player).easier_than(deal.puzzle_id) if deal.kind is Kind.PATH else None
    return Deal.on_the_path(found) if found else None


def ahead(player: Player) -> Deal | None:
    """The last puzzle of a chapter that the player is breezing through."""
    found = journey_of(player).jump
    return Deal.on_the_path(found) if found else None


def for_third_star(state: PuzzleState) -> Deal | None:
    """The twin of a solved puzzle, or the same cards again if they hold a way that really differs."""
    deal = state.deal
    if deal.kind not in PUZZLES or state.row is None:
        return None
    if deal.puzzle.twin:
        return Deal(Kind.TWIN, deal.puzzle.twin, deal.puzzle_id)
    again = replace(deal, kind=Kind.SECOND_WAY, unlike=str(state.row), fact=None)
    return again if again.row_to_show else None
