"""The lesson that is under way in the sample school."""

from dataclasses import replace
from datetime import timedelta
from functools import partial
from random import Random
from typing import Any

from sqlalchemy import func, select

from sumdeck.activities.triangle import acts
from sumdeck.activities.triangle.choices import TriangleChoices
from sumdeck.demo import cast
from sumdeck.demo.cast import Today
from sumdeck.demo.minds import Flaw, Mind
from sumdeck.demo.players import SimulatedChild
from sumdeck.demo.practice import set_practice
from sumdeck.demo.tinkering import look_for_row
from sumdeck.gamelog.table import MISSES_WHEN_STUCK, Table
from sumdeck.models import Assignment, Classroom, Game, db, now
from sumdeck.progress import assigned
from sumdeck.school import days
from triangle import Code
from triangle.task import Task

_SEED = "today"
_GAME = TriangleChoices(goal=4)
_GOAL_IN_ROWS = 6
_STALE_AFTER = timedelta(minutes=3)
_BEGAN_AGO = timedelta(minutes=12)
_LOOKS_FOR_A_MISS = 15
_TELLING = {Flaw.LEFT_TO_RIGHT: Code.NEEDS_PARENTHESES, Flaw.REVERSES_DIVISION: Code.REVERSED}


def keep_lively(classroom: Classroom) -> None:
    """Begins today's lesson or, as the live page's statuses fade within minutes, carries it on."""
    today = days.today(classroom)
    todays = select(Assignment).filter_by(classroom_id=classroom.id, seed=_SEED, starts_on=today)
    practice = db.session.scalar(todays) or set_practice(
        classroom, _GAME, today, unit="rows", goal=_GOAL_IN_ROWS, same_deals=True, seed=_SEED
    )
    so_far = select(func.max(Game.moved_at), func.sum(Game.moves_made)).filter_by(assignment_id=practice.id)
    moved_at, moves = db.session.execute(so_far).one()
    is_as_set = practice.kind == "triangle" and TriangleChoices.read(practice.choices) == _GAME
    if practice.ended or not is_as_set or (moved_at and now() - moved_at < _STALE_AFTER):
        return
    done = assigned.progress([practice])[practice.id]
    for child in assigned.audience(practice):
        # A visitor may have added or renamed children.
        part = cast.CHILDREN.get(child.given)
        if part and part.today is not Today.AWAY and not done[child.id].complete:
            rng = Random(f"{child.given} {moves}")
            began = max(now() - _BEGAN_AGO, moved_at or days.start_of(classroom, today))
            _act_out(part.today, SimulatedChild(child, Mind(part.flaw, rng), began), practice)


def _act_out(today: Today, player: SimulatedChild, practice: Assignment) -> None:
    if today is Today.DONE:
        for _ in range(2):
            player.play_game(practice)
        return
    table = player.sit_down(practice)
    if today is Today.PLAYING:
        for _ in range(player.mind.rng.randint(4, 9)):
            if not table.state.over:
                player.move(table)
        player.at = now()
        if not table.state.over:
            player.move(table)
    else:
        _get_stuck(player, table, holding_a_row=today is Today.STUCK)


def _get_stuck(player: SimulatedChild, table: Table[Any], *, holding_a_row: bool) -> None:
    """Plays on until the hand invites the child's own kind of miss, and then makes it over and over."""
    while not table.state.over:
        task = table.state.view.task
        if bool(task.easiest_row) == holding_a_row and (text := _telling_miss(task, player.mind)):
            player.at = max(player.at, now() - timedelta(minutes=1))
            for _ in range(max(MISSES_WHEN_STUCK - len(table.state.effort.misses), 1)):
                player.move(table, partial(acts.check, text=_telling_miss(task, player.mind) or text))
            return
        # A row of 2 has no order to get wrong, and a bigger hand offers more ways to go wrong.
        plays_on = not holding_a_row or (player.mind.flaw is Flaw.LEFT_TO_RIGHT and task.length == 2)
        player.move(table, None if plays_on or not table.state.may_draw else acts.draw)


def _telling_miss(task: Task, mind: Mind) -> str | None:
    wanted = _TELLING.get(mind.flaw, Code.WRONG_VALUE)
    tried = (look_for_row(task, replace(mind, shows=1.0)) for _ in range(_LOOKS_FOR_A_MISS))
    # A subtraction can be turned around too, by a mere slip.
    fitting = (text for text in tried if text and not (wanted is Code.REVERSED and "−" in text))
    return next((text for text in fitting if task.examine(text).code is wanted), None)
