"""Games with a stacked deck, played through the real acts at any moment."""

from random import Random

from sumdeck.activities.connect15 import acts as connect15_acts
from sumdeck.activities.connect15.choices import Connect15Choices
from sumdeck.activities.triangle import acts
from sumdeck.activities.triangle.choices import TriangleChoices
from sumdeck.gamelog import dealing
from sumdeck.gamelog.choices import FRIEND
from sumdeck.models import Game, db, now
from sumdeck.models.base import new_secret
from triangle import cards
from triangle.card import names, without
from triangle.rules import Level


class Playing:
    def __init__(self, child, kind, choices, deal, assignment, at):
        game = Game(id=new_secret()[:20], kind=kind, started_at=at or now())
        game.assignment_id = assignment and assignment.id
        dealing.deal(game, choices, child.id, Random(1))
        game.deal = deal
        db.session.commit()
        self.game, self.table, self.at = game, dealing.table_for(game), at

    def do(self, act, **arguments):
        """The attempts that the move is evidence of, each as (skill, fact, right)."""
        self.table.play(act(self.table.state, **arguments), Random(1), self.at)
        return [(one.skill, one.fact, one.right) for one in self.table.moves[-1].attempts]


class Solitaire(Playing):
    def __init__(self, child, first_cards, *, level=Level.CLASSIC, goal=None, assignment=None, at=None):
        """`first_cards` are the target, the hand of two and the top of the deck."""
        deal = names(cards(first_cards) + without(level.deck, cards(first_cards)))
        super().__init__(child, "triangle", TriangleChoices(level=level, goal=goal), deal, assignment, at)

    @classmethod
    def at_row_of_three(cls, child, target, hand, **options):
        """The row of 2 has been laid, with a fact of subtracting."""
        game = cls(child, f"{target}H KH {13 - target}D {hand}", **options)
        game.check(f"13-{13 - target}")
        return game.draw(len(hand.split()))

    def draw(self, times=1):
        for _ in range(times):
            self.do(acts.draw)
        return self

    def hint(self, times):
        for _ in range(times):
            self.do(acts.hint)
        return self

    def check(self, text):
        return self.do(acts.check, text=text)

    def step(self, text):
        return self.do(acts.answer_step, text=text)

    def finish(self):
        self.do(acts.finish, sure=True)
        return self


class Connect15(Playing):
    def __init__(self, child, *, assignment=None, at=None):
        """The child has just put a 6 beside their 7, and is asked the total."""
        deal = "76112233445567 11223344556677"
        super().__init__(child, "connect15", Connect15Choices(opponent=FRIEND), deal, assignment, at)
        for column in (0, 0, 1):
            self.do(connect15_acts.place, column=column)

    def answer(self, text):
        return self.do(connect15_acts.answer_sum, text=text)
