"""Two children have one game of a kind at a time, so that both are in it and invitations can't pile up."""

from itertools import count

from sqlalchemy import select, update

from sumdeck.models import Game, Seat, db
from sumdeck.web.games import game_id_from


def unfinished(kind: str, *player_ids: int) -> list[Game]:
    """The latest comes first."""
    theirs = (Game.id.in_(select(Seat.game_id).filter_by(player_id=one)) for one in player_ids)
    games = select(Game).filter_by(kind=kind, ended=False).where(*theirs).order_by(Game.started_at.desc())
    return list(db.session.scalars(games.execution_options(populate_existing=True)).unique())


def is_between_children(game: Game) -> bool:
    return sum(bool(seat.player_id) for seat in game.seats) == 2


def is_open(game: Game) -> bool:
    """Whether it is unfinished and no player has left it or put it away."""
    return not game.ended and not any(seat.computer or seat.put_away or seat.vacated for seat in game.seats)


def put_away(games: list[Game]) -> None:
    """For both players, so that a new game doesn't leave one of them in the old. The caller commits."""
    if games:
        theirs = update(Seat).where(Seat.game_id.in_([game.id for game in games]))
        db.session.execute(theirs.values(put_away=True))


def rematch_id(game: Game) -> str:
    """The id of the open rematch, or else an unused one. Both children get the same id."""
    for number in count():
        game_id = game_id_from(f"after {game.id} {number}" if number else f"after {game.id}")
        rematch = db.session.get(Game, game_id)
        if rematch is None or (is_open(rematch) and _players(rematch) == _players(game)):
            break
    return game_id


def _players(game: Game) -> set[int | None]:
    return {seat.player_id for seat in game.seats}
