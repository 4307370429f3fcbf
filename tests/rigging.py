"""Stacking the deck of a game that has just been started, and looking at what was stored."""

from sqlalchemy import select, update

from sumdeck.activities.triangle.table import TriangleTable
from sumdeck.models import Game, db
from triangle import cards
from triangle.card import names, without

INVENTORS_DEAL = "4H 8S 2D 7D AC 3S JS 9H 2C AH KS KD 7C JH 9C"
INVENTORS_ROWS = ("8÷2", "(7×1)−3", "(11−9)+(2×1)", "((13÷13)+7)÷(11−9)")


def game_id(url):
    return url.rstrip("/").rsplit("/", 1)[1]


def stack_deck(app, url, first_cards):
    """The target, then the hands, then the top of the deck."""
    with app.app_context():
        game = db.session.get(Game, game_id(url))
        deck = TriangleTable(game).state.view.setup.level.deck
        game.deal = names(cards(first_cards) + without(deck, cards(first_cards)))
        db.session.commit()


def stack_piles(app, url, red, black):
    """Each pile's first pips, as a string of digits. The rest follow in rising order."""

    def pile(first):
        rest = list("11223344556677")
        for pips in first:
            rest.remove(pips)
        return first + "".join(rest)

    with app.app_context():
        db.session.get(Game, game_id(url)).deal = f"{pile(red)} {pile(black)}"
        db.session.commit()


def stored(app, model, **columns):
    with app.app_context():
        query = select(model).filter_by(**columns).order_by(*model.__table__.primary_key)
        return db.session.scalars(query).unique().all()


def triangle_view(app, url):
    with app.app_context():
        return TriangleTable(db.session.get(Game, game_id(url))).state.view


def change_all(app, model, **values):
    with app.app_context():
        db.session.execute(update(model).values(**values))
        db.session.commit()


def all_stored_text(app):
    with app.app_context():
        return " ".join(str(db.session.execute(select(table)).all()) for table in db.metadata.sorted_tables)
