"""The form of a page on which a row is made, and the buttons that every such page has."""

from typing import NamedTuple

from flask import request

from sumdeck.activities.triangle import acts, boxes, drafts
from sumdeck.activities.triangle.drafts import Draft
from sumdeck.activities.triangle.effort import AtRow
from sumdeck.gamelog.move import NOT_NOW, Move, Refusal
from sumdeck.models import Game
from triangle.checking import MAX_LENGTH

# This button only edits the row, and is no move.
STAY = "stay"
# The Enter key sends "enter" from either box.
_CHECKING = ("check", "enter", "step")


class Sent(NamedTuple):
    """The button that was pressed, the row's box and the step's box."""

    button: str
    draft: Draft
    answer: str


def receive(game: Game, state: AtRow) -> Sent:
    """Reads the form, and keeps its draft unless that was written for an earlier row."""
    button = STAY if "use" in request.form else request.form.get("do", "enter")
    if state.over:
        # A finished triangle has no next row to read a draft against.
        return Sent(button, Draft(), "")
    draft, answer = drafts.posted(state), request.form.get("answer", "")[: MAX_LENGTH + 1]
    if button in _CHECKING and boxes.is_new_try(state, draft.text, answer):
        button, draft, answer = "check", draft._replace(text=answer), ""
    if request.form.get("row") in (None, drafts.row_key(game, state)):
        drafts.keep(game, state, draft)
    return Sent(button, draft, answer)


def judge(state: AtRow, sent: Sent) -> Move:
    """Raises Refusal."""
    match sent.button:
        case "check" | "enter":
            return acts.check_or_answer(state, sent.draft.text, sent.draft.picked, sent.answer)
        case "step":
            return acts.answer_step(state, sent.answer)
        case "help":
            return acts.help_with_step(state)
        case "show":
            return acts.show_steps(state)
    raise Refusal(NOT_NOW)
