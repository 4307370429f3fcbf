"""What the pages of a puzzle are given."""

from functools import cache
from typing import Any

from flask import render_template

from sumdeck.activities.puzzles import chapter_words, following, picking, stars
from sumdeck.activities.puzzles.kinds import FOR_THE_THIRD_STAR, Kind
from sumdeck.activities.puzzles.map_progress import journey_from
from sumdeck.activities.puzzles.state import PuzzleState
from sumdeck.activities.puzzles.table import PuzzleTable
from sumdeck.activities.triangle import row_page
from sumdeck.activities.triangle.moves import AnswerStep, LayRow, Miss, TakeHint
from sumdeck.activities.triangle.row_review import Moment
from sumdeck.gamelog.move import ALREADY_PLAYED, NOT_A_NUMBER, Move
from sumdeck.play import moving, together
from sumdeck.play.turns import render_turn
from triangle.path import Chapter, chapter_of


def render(table: PuzzleTable, notice: str | None) -> str:
    together.arrive(table)
    state, origin = table.state, following.origin(table)
    deal, chapter = state.deal, chapter_of(state.deal.puzzle_id)
    shown = {
        "game": table.game,
        "origin": origin,
        "deal": deal,
        "chapter": chapter,
        "heading": chapter and chapter_words.title(chapter),
        "idea": chapter and chapter_words.idea(chapter),
        **moving.beside_the_table(origin),
    }
    if state.over:
        return render_template("puzzles/ending.html", **shown, **_ending(table))
    last = table.moves[-1] if table.moves else None
    return render_turn(
        "puzzles/play.html",
        **shown,
        **row_page.shown(table.game, state, last, state.rungs, keeps_a_miss=not deal.is_wordless),
        number=table.number,
        notice=notice,
        topic=_topic(state, last, notice),
        to_copy=state.row_to_copy,
        urged=_urged(state, last),
        place=chapter and _place_in(chapter, deal.puzzle_id),
        way_out=_way_out(table),
    )


def _place_in(chapter: Chapter, puzzle_id: str) -> int:
    """The worked example is 0."""
    return [one.id for one in (chapter.example, *chapter.puzzles)].index(puzzle_id)


def _topic(state: PuzzleState, last: Move | None, notice: str | None) -> str:
    if notice and not (state.effort.step and notice in (NOT_A_NUMBER, ALREADY_PLAYED)):
        return "notice"
    if state.effort.working:
        return "working"
    return "miss" if isinstance(last, Miss) else "hint" if isinstance(last, TakeHint) else "opening"


def _urged(state: PuzzleState, last: Move | None) -> str | None:
    """What Pip points at after a miss, for a child who can't read the advice."""
    if not state.deal.is_wordless or state.effort.step:
        return None
    if isinstance(last, Miss) and last.mended:
        return "offer"
    is_stuck = state.is_struggling and not isinstance(last, TakeHint)
    return "hint" if is_stuck and state.rungs else None


def _way_out(table: PuzzleTable) -> str | None:
    """What is offered in place of this puzzle. A try for the third star can always be left."""
    state = table.state
    if state.effort.step:
        return None
    if state.deal.kind in FOR_THE_THIRD_STAR:
        return "leave"
    if not state.is_struggling:
        return None
    return "easier" if picking.easier(table.player, state.deal) else "leave"


def _ending(table: PuzzleTable) -> dict[str, Any]:
    state, player, game = table.state, table.player, table.game
    played = stars.sittings(player.id)
    earned = stars.earned(played).get(state.deal.puzzle_id, stars.Stars())
    place = next((at for at, sitting in enumerate(played) if sitting.game_id == game.id), len(played))
    journey_after = cache(lambda count: journey_from(player, stars.as_results(played[:count])))
    chapter = chapter_of(state.deal.puzzle_id)
    has_just_finished = (
        chapter is not None
        and chapter.id in journey_after(place + 1).finished[-1:]
        and chapter.id not in journey_after(place).finished
    )
    may_jump = state.row and chapter and not following.origin(table).assignment_id
    return {
        "row": state.row,
        "stars": earned,
        "has_twin": state.deal.kind is Kind.TWIN or state.deal.puzzle.twin is not None,
        "key_step": state.key_step,
        "third_star": not earned.third and picking.for_third_star(state),
        "finished_chapter": chapter if has_just_finished else None,
        "jump": may_jump and journey_after(len(played)).jump,
    }


def moments(table: PuzzleTable) -> list[Moment]:
    found: list[Moment] = []
    for state, move in table.history():
        if isinstance(move, AnswerStep):
            found[-1] = found[-1].with_answer(state, move)
        elif isinstance(move, LayRow | Miss):
            found.append(Moment(move, state.task, state.effort.hint.rung))
    return found
