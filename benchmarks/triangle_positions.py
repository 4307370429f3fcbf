"""Positions to ask for hints in: those that come up in play, and those built to be hard."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, cycle, product
from random import Random

from triangle.card import ACE, SUITS, Card
from triangle.deals import deal
from triangle.game import Game
from triangle.rules import Level
from triangle.setup import GOAL_ROWS, USUAL_GOAL, Mode, Setup
from triangle.task import Task

# How often a player draws although the hand holds a row.
_OVERLOOKING = (0, 0.3, 0.6, 0.9)
_BIG_HAND = 30


def every_setup() -> list[Setup]:
    """Each mode at each of its levels, with no focus and with each focus."""
    return [
        Setup(mode, level, focus, USUAL_GOAL if mode is Mode.TWO_PLAYERS else None)
        for mode, level in product(Mode, Level)
        if mode is not Mode.SQUARE or level is Level.CLASSIC
        for focus in (None, *level.rules.signs)
    ]


def played(rng: Random) -> Iterator[Task]:
    """Every position of one game after another, taking the set-ups in turn. Half the deals are kind."""
    for setup in cycle(every_setup()):
        if setup.goal:
            setup = replace(setup, goal=rng.choice(GOAL_ROWS))
        deck, overlooking = setup.level.deck, rng.choice(_OVERLOOKING)
        game = Game.deal(setup, deal(setup, rng) if rng.random() < 0.5 else rng.sample(deck, len(deck)))
        while len((view := game.view()).player.rows) < len(setup.lengths):
            # The ending is read afterward, so that it doesn't warm the caches for this position.
            yield view.task
            if view.ending:
                break
            if (not game.deck or rng.random() >= overlooking) and (row := view.task.easiest_row):
                game = game.lay(row)
            elif game.deck:
                game = game.draw()
            elif view.may_pass:
                game = game.pass_turn()
            else:
                break


def even_cards() -> Iterator[Task]:
    """Even cards and an odd target, which have no row without ÷. Thirty take more than one deck."""
    for level, size in product((Level.STARTER, Level.BUILDER), (10, 20, _BIG_HAND)):
        evens = [card for card in level.deck if card.rank % 2 == 0]
        for target in (card for card in _targets(level) if card.rank % 2):
            yield from _every_row(level, tuple((evens * 2)[:size]), target)


def thirty_cards(rng: Random) -> Iterator[Task]:
    """The thirty lowest cards, the thirty highest, and thirty at random."""
    for level in Level:
        for target in _targets(level):
            deck = sorted(card for card in level.deck if card != target)
            for hand in (deck[:_BIG_HAND], deck[-_BIG_HAND:], rng.sample(deck, _BIG_HAND)):
                yield from _every_row(level, tuple(hand), target)


def two_ranks() -> Iterator[Task]:
    """Every hand of five to eight cards of just two ranks, with every target that the deck has left."""
    for level in Level:
        for low, high in combinations(_targets(level), 2):
            for lows, highs in product(range(1, 5), repeat=2):
                hand = (*_copies(low.rank, lows), *_copies(high.rank, highs))
                for target in _targets(level):
                    if len(hand) >= 5 and target not in hand:
                        yield from _every_row(level, hand, target, shortest=4)


def three_ranks() -> Iterator[Task]:
    """All the cards of three ranks from the ace, the 5 and the four highest, with every target."""
    for level in Level:
        awkward = {ACE, 5, *(card.rank for card in _targets(level)[-4:])}
        for ranks, target in product(combinations(sorted(awkward), 3), _targets(level)):
            hand = tuple(card for card in level.deck if card.rank in ranks and card != target)
            yield from _every_row(level, hand, target, shortest=4)


def _copies(rank: int, copies: int) -> list[Card]:
    return [Card(rank, suit) for suit in SUITS[:copies]]


def _targets(level: Level) -> list[Card]:
    return [card for card in level.deck if card.suit == SUITS[-1]]


def _every_row(level: Level, hand: tuple[Card, ...], target: Card, shortest: int = 2) -> Iterator[Task]:
    longest = min(len(hand), Setup(level=level).lengths[-1])
    for focus, length in product((None, *level.rules.signs), range(shortest, longest + 1)):
        yield Task(hand, target, length, replace(level.rules, focus=focus), level.knows_negatives)
