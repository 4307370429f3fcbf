"""The front page: the game to carry on, new games, and the player's bests."""

from flask import Blueprint, Flask, render_template

from sumdeck import access
from sumdeck.progress.bests import Bests, bests, latest_games
from sumdeck.tables.triangle.table import TriangleTable

blueprint = Blueprint("home", __name__)
_GAMES_LISTED = 6


def install(app: Flask) -> None:
    app.register_blueprint(blueprint)


@blueprint.get("/")
@access.anyone
def front() -> str:
    player = access.current_player()
    if player is None:
        return render_template("home/front.html", unfinished=[], finished=[], bests=Bests())
    unfinished = latest_games(player.id, ended=False, limit=_GAMES_LISTED)
    is_triangle = unfinished and unfinished[0].kind == TriangleTable.KIND
    return render_template(
        "home/front.html",
        player=player,
        unfinished=unfinished,
        finished=latest_games(player.id, ended=True, limit=_GAMES_LISTED),
        view=TriangleTable(unfinished[0]).state.view if is_triangle else None,
        bests=bests(player.id),
    )
