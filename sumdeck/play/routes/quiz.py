"""The quick questions after a game. Only a first answer is stored, but a missed question is asked again."""

from functools import partial
from typing import Any, NamedTuple

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.access import visitors
from sumdeck.gamelog.attempt import Attempt
from sumdeck.gamelog.move import Refusal
from sumdeck.models import Game, now
from sumdeck.play.moving import assignments_progress, has_quiz
from sumdeck.play.second_try import MISSES_BEFORE_ANSWER, second_try
from sumdeck.play.turns import render_turn
from sumdeck.progress import questions
from sumdeck.progress.question_forms import Question
from sumdeck.progress.questions import Quiz
from sumdeck.web.games import answers_a_move, chance, go_to
from triangle.reading import read_row

blueprint = Blueprint("quiz", __name__)


class Retry(NamedTuple):
    """The child's latest try at a question that they missed. It is no evidence, so it stays in a cookie."""

    game_id: str
    player_id: int
    number: int
    entered: str
    tries: int


@blueprint.route("/games/<game_id>/questions", methods=["GET", "POST"])
@access.seated
def ask(game: Game) -> ResponseReturnValue:
    if not has_quiz(game):
        return go_to(game)
    player_id = visitors.player_to_seat().id
    quiz = questions.quiz_of(game, player_id, chance())
    if request.method == "GET":
        return _render(game, player_id, quiz)
    try:
        quiz = _after_answer(game, player_id, quiz)
    except Refusal:
        return _render(game, player_id, quiz, unread=True)
    if answers_a_move():
        return _render(game, player_id, quiz)
    return redirect(url_for(".ask", game_id=game.id), 303)


def _after_answer(game: Game, player_id: int, quiz: Quiz) -> Quiz:
    """A form that is sent twice changes nothing the second time. Raises Refusal."""
    form, number = request.form, request.form.get("number", type=int)
    text = None if form.get("do") == "hint" else form.get("option") or form.get("answer", "")
    if quiz.waiting and number == quiz.waiting.number:
        questions.answer(game, quiz.waiting, text, now())
        return questions.quiz_of(game, player_id, chance())
    answered = _judged(quiz)
    if (retry := _retry(game, player_id, answered)) and number == retry.number:
        entered, tries = answered[-1][0].judge(text).entered, form.get("tries", type=int)
        is_repeat = entered == retry.entered if tries is None else tries != retry.tries
        if not is_repeat:
            session["retry"] = list(retry._replace(entered=entered, tries=retry.tries + 1))
    return quiz


def _judged(quiz: Quiz) -> list[tuple[Question, Attempt]]:
    return [
        (question := Question(one.topic, one.fact), question.judge(one.entered or None))
        for one in quiz.answered
    ]


def _retry(game: Game, player_id: int, answered: list[tuple[Question, Attempt]]) -> Retry | None:
    """The latest try at the last question, if its first answer was wrong."""
    if not answered or answered[-1][1].right:
        return None
    first = Retry(game.id, player_id, len(answered) - 1, answered[-1][1].entered, tries=1)
    kept = Retry(*session.get("retry", first))
    is_this_question = (kept.game_id, kept.player_id, kept.number) == (game.id, player_id, first.number)
    return kept if is_this_question else first


def _render(game: Game, player_id: int, quiz: Quiz, *, unread: bool = False) -> str:
    answered = _judged(quiz)
    shown: dict[str, Any] = {"question": None, "solved": answered[-1][0] if answered else None}
    if stored := quiz.waiting:
        shown |= {"question": Question(stored.topic, stored.fact), "number": stored.number}
    if retry := _retry(game, player_id, answered):
        question = answered[-1][0]
        if not (miss := question.judge(retry.entered or None)).right:
            shown = {
                "question": question,
                "number": retry.number,
                "tries": retry.tries,
                "miss": miss,
                "lead": None if question.options else second_try(read_row(question.fact), player_id),
                "shows_answer": retry.tries >= MISSES_BEFORE_ANSWER,
            }
    render = render_turn if shown["question"] else partial(render_template, frame="parts/game.html")
    return render(
        "quiz.html",
        game=game,
        answered=answered,
        count=questions.PER_GAME,
        unread=unread,
        **shown,
        **assignments_progress(game),
    )
