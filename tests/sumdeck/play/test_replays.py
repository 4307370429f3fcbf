"""A process goes on from its last replay of a game, but only where that is still what is stored."""

import pytest
from sqlalchemy import delete, update

from sumdeck.activities.triangle.state import TriangleState
from sumdeck.activities.triangle.table import TriangleTable
from sumdeck.gamelog import replays
from sumdeck.models import Game, StoredMove, db, now
from tests.rigging import INVENTORS_DEAL, game_id, triangle_view


@pytest.fixture
def drew_thrice(guest):
    guest.start_triangle(INVENTORS_DEAL)
    for _ in range(3):
        guest.press("Draw")
    return guest


def test_a_move_replays_only_what_is_new(drew_thrice, monkeypatch):
    applied, after = [], TriangleState.after
    monkeypatch.setattr(
        TriangleState, "after", lambda state, move: applied.append(move) or after(state, move)
    )
    assert len(drew_thrice.press("Draw").hand) == 6
    # Once when it is played, and once when the page after the redirect reads it back.
    assert len(applied) == 2


def test_a_game_that_is_restored_to_an_earlier_move_is_replayed_afresh(app, drew_thrice):
    with app.app_context():
        db.session.execute(delete(StoredMove).where(StoredMove.number > 0))
        db.session.commit()
    assert len(triangle_view(app, drew_thrice.url).player.hand) == 3


def test_a_restored_game_that_went_another_way_is_replayed_afresh(app, drew_thrice):
    with app.app_context():
        db.session.execute(
            update(StoredMove).filter_by(number=2).values(kind="finish", detail={}, made_at=now())
        )
        db.session.commit()
        assert TriangleTable(db.session.get(Game, game_id(drew_thrice.url))).state.over


def test_a_kept_replay_is_the_same_as_a_whole_one(app, drew_thrice):
    drew_thrice.press("Check", equation="8/2").press("Hint").press("Check", equation="7+1+3")
    with app.app_context():
        game = db.session.get(Game, game_id(drew_thrice.url))
        kept = TriangleTable(game)
        replays._kept.clear()
        whole = TriangleTable(game)
    assert len(whole.moves) == 6
    assert (kept.moves, kept.state) == (whole.moves, whole.state)
