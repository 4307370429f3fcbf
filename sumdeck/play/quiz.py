"""The quick questions after a game."""

from contextlib import suppress

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.access import visitors
from sumdeck.gamelog.move import Refusal
from sumdeck.models import Game, now
from sumdeck.play.moving import beside_the_table, has_quiz
from sumdeck.progress import questions
from sumdeck.progress.question_forms import Question
from sumdeck.web.games import chance, go_to

blueprint = Blueprint("quiz", __name__)


@blueprint.route("/games/<game_id>/questions", methods=["GET", "POST"])
@access.seated
def ask(game: Game) -> ResponseReturnValue:
    if not has_quiz(game):
        return go_to(game)
    player_id, unread = visitors.player_to_seat().id, False
    stored = questions.open_question(game, player_id, chance())
    if stored and request.method == "POST" and request.form.get("number", type=int) == stored.number:
        unread = True
        with suppress(Refusal):
            questions.answer(
                game, stored, request.form.get("option") or request.form.get("answer", ""), now()
            )
            return redirect(url_for(".ask", game_id=game.id), 303)
    answered = [
        (question := Question(one.topic, one.fact), question.judge(one.entered))
        for one in questions.asked(game, player_id)
        if one.entered is not None
    ]
    return render_template(
        "quiz.html",
        game=game,
        question=stored and Question(stored.topic, stored.fact),
        answered=answered,
        count=questions.PER_GAME,
        unread=unread,
        **beside_the_table(game),
    )
