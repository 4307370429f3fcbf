"""The code, the names, the pictures and the card."""

import hmac
from math import ceil

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from sumdeck import access
from sumdeck.access import visitors
from sumdeck.access.permissions import children_in
from sumdeck.child_sign_in import wrong_codes
from sumdeck.models import Child, Classroom, Game, db, now
from sumdeck.school import children, codes, rate_limits
from sumdeck.web import languages

blueprint = Blueprint("child_sign_in", __name__)
_SECONDS_TO_FETCH_A_CARD = 180


@blueprint.route("/join", methods=["GET", "POST"])
@access.anyone
def join() -> ResponseReturnValue:
    if request.method == "POST":
        return _open_class(request.form.get("code", ""))
    if visitors.the_school().is_family and visitors.device_classroom():
        return redirect(url_for(".names"), 303)
    return render_template("child_sign_in/join.html")


@blueprint.get("/join/<code>")
@access.anyone
def class_link(code: str) -> ResponseReturnValue:
    return _open_class(code)


@blueprint.get("/names")
@access.knows_class
def names(classroom: Classroom) -> str:
    _hand_to_children()
    return render_template("child_sign_in/names.html", classroom=classroom)


@blueprint.route("/names/<int:child_id>", methods=["GET", "POST"])
@access.knows_class
def pictures(classroom: Classroom, child_id: int) -> ResponseReturnValue:
    child = next((child for child in classroom.children if child.id == child_id), None) or abort(404)
    _hand_to_children()
    languages.address(child)
    if page := _ask_for_pictures(child, back=url_for(".names")):
        return page
    visitors.sign_in(child)
    return redirect(url_for("home.front"), 303)


@blueprint.route("/partner/<game_id>", methods=["GET", "POST"])
@access.seated
def partner(game: Game) -> ResponseReturnValue:
    """The other child in this game signs in beside the first."""
    table = url_for(f"{game.kind}.show", game_id=game.id)
    absent = next((child for child in children_in(game) if not visitors.is_present(child.id)), None)
    if absent:
        session["awaited"] = [absent.id, table, now().timestamp() + _SECONDS_TO_FETCH_A_CARD]
        if page := _ask_for_pictures(absent, back=table):
            return page
        visitors.sign_in_partner(absent)
    session.pop("awaited", None)
    return redirect(table, 303)


@blueprint.get("/card/<token>")
@access.anyone
def card(token: str) -> ResponseReturnValue:
    child = db.session.scalar(select(Child).filter_by(card=token)) if token.isalnum() else None
    if child is None or child.classroom.archived:
        abort(410)
    awaited_id, table, until = session.pop("awaited", (None, "", 0))
    in_time = 0 < until - now().timestamp() <= _SECONDS_TO_FETCH_A_CARD
    if awaited_id == child.id and in_time and visitors.current_child():
        visitors.sign_in_partner(child)
        return redirect(table, 303)
    visitors.sign_in(child)
    return redirect(url_for("home.front"), 303)


@blueprint.post("/leave")
@access.anyone
def leave() -> ResponseReturnValue:
    visitors.sign_out()
    return redirect(url_for("home.games" if "guest" in request.form else ".names"), 303)


@blueprint.get("/still-here")
@access.child
def still_here(child: Child) -> ResponseReturnValue:
    return "", 204


def _open_class(typed: str) -> ResponseReturnValue:
    code = codes.read_code(typed)
    if code != session.get("class") and (trouble := wrong_codes.trouble()):
        return render_template("child_sign_in/join.html", trouble=trouble, typed=typed), 429
    classroom = db.session.scalar(select(Classroom).filter_by(code=code))
    if classroom is None:
        wrong_codes.count_one()
        return render_template("child_sign_in/join.html", trouble="unknown", typed=typed), 404
    if classroom.archived:
        # A whole class may type last year's cards, and must not use up the school's wrong tries.
        return render_template("child_sign_in/join.html", trouble="ended"), 404
    if request.method == "POST" or visitors.current_adult():
        visitors.sign_out()
    visitors.give_device(classroom)
    return redirect(url_for(".names"), 303)


def _hand_to_children() -> None:
    """Children must not find an adult's pages open behind their own."""
    if visitors.current_adult():
        visitors.sign_out()


def _ask_for_pictures(child: Child, back: str) -> str | None:
    """The page of pictures, or None once the right three have been tapped."""
    tapped = " ".join(request.form.getlist("picture")).split()
    tapped, missed, guesses = (
        [one for one in tapped if one in codes.PICTURES],
        False,
        children.guesses_of(child),
    )
    if len(tapped) >= codes.PICTURES_TO_TAP:
        if not rate_limits.take_guess(guesses) and hmac.compare_digest(" ".join(tapped), child.pictures):
            rate_limits.clear(guesses)
            db.session.commit()
            return None
        tapped, missed = [], True
    wait = rate_limits.waiting(guesses)
    return render_template(
        "child_sign_in/pictures.html",
        child=child,
        pictures=codes.PICTURES,
        tapped=tapped,
        missed=missed,
        minutes=wait and ceil(wait.total_seconds() / 60),
        back=back,
    )
