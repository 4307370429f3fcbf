"""Starting an assignment's next game."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from sumdeck import access
from sumdeck.access import visitors
from sumdeck.gamelog.activity import activity_for
from sumdeck.models import Assignment, Child, Game, Seat, db, now
from sumdeck.progress import assigned, questions
from sumdeck.school import assigning
from sumdeck.web.games import chance, go_to, new_game_id

blueprint = Blueprint("practice", __name__, url_prefix="/assignments/<int:assignment_id>")


@blueprint.post("/play")
@access.child
def play(child: Child, assignment_id: int) -> ResponseReturnValue:
    home = redirect(url_for("home.front"), 303)
    if not any(one.id == assignment_id for one in assigned.open_for(child)):
        return home
    if game := _with_questions_left(assignment_id, child):
        return redirect(url_for("quiz.ask", game_id=game.id), 303)
    # The lock keeps a teacher from ending or deleting it while the game is dealt.
    assignment = assigning.hold(assignment_id)
    if assignment is None or assignment.ended:
        return home
    return go_to(assigned.next_game(assignment, child, new_game_id(child.id), chance(), now()))


@blueprint.post("/try")
@access.teaches_assignment
def try_out(assignment: Assignment) -> ResponseReturnValue:
    """The teacher plays as a guest, in a game that is tied to no assignment and no child."""
    guest = visitors.player_to_seat()
    guest.choices = guest.choices | {"trying": {"grade": assignment.classroom.grade}}
    return go_to(assigned.deal(assignment, Game(id=new_game_id(guest.id)), guest, 0, chance()))


def _with_questions_left(assignment_id: int, child: Child) -> Game | None:
    """The child's last game of the assignment, if they left it before its closing questions."""
    theirs = (
        select(Game).join(Game.seats).where(Game.assignment_id == assignment_id, Seat.player_id == child.id)
    )
    last = db.session.scalars(theirs.order_by(Game.started_at.desc()).limit(1)).unique().first()
    has_quiz = last and last.ended and activity_for(last.kind).has_quiz
    return last if last and has_quiz and not questions.are_answered(last, child.id) else None
