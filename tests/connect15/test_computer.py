from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks.connect15_players import WIN_TAKER, play_match
from connect15 import Game, IllegalMove, choose_move, sharp
from connect15.board import Card, Color, Place
from connect15.position import Position, cell_at
from tests.connect15.positions import position

every_strength = pytest.mark.parametrize("strength", ["easy", "careful", "sharp"])
careful_and_sharp = pytest.mark.parametrize("strength", ["careful", "sharp"])


def choices(game, strength, seeds=8):
    return Counter(choose_move(game.view(), strength, Random(seed)) for seed in range(seeds))


def quiet_game():
    return position(
        """
        .  B3 R2 .
        B5 R3 R4 B2
        """,
        red_top=5,
        black_top=4,
        turn="black",
    )


def test_an_unknown_strength_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="easy, careful, sharp, not 'hard'"):
        choose_move(quiet_game().view(), "hard", Random(0))


@every_strength
def test_there_is_no_move_once_the_game_is_over(strength):
    won = position("R7 R7", red_top=1).play(2)
    with pytest.raises(IllegalMove):
        choose_move(won.view(), strength, Random(0))


@every_strength
def test_games_that_differ_only_in_hidden_order_get_the_same_moves(strength):
    game = quiet_game()
    other = replace(game, red=(game.red[0], *game.red[:0:-1]), black=(game.black[0], *game.black[:0:-1]))
    assert other != game
    for seed in range(5):
        assert choose_move(game.view(), strength, Random(seed)) == choose_move(
            other.view(), strength, Random(seed)
        )


@every_strength
def test_piles_of_nothing_but_aces_are_played_out_to_a_draw(strength):
    game, rng = Game.deal([1] * 14, [1] * 14), Random(0)
    while game.outcome is None:
        game = game.play(choose_move(game.view(), strength, rng))
    assert game.outcome.winner is None


@every_strength
@pytest.mark.parametrize("placed", [20, 26, 27])
@pytest.mark.parametrize("step", [-1, 0, 1], ids=["leftward", "upward", "rightward"])
def test_the_widest_and_highest_boards_get_a_legal_move(strength, placed, step):
    game = Game.shuffled(Random(0))
    for number in range(placed):
        game = game.play(number * step)
    assert choose_move(game.view(), strength, Random(0)) in game.legal_columns()


@careful_and_sharp
def test_a_win_is_taken_rather_than_a_threat_blocked(strength):
    game = position(
        """
        R6 B7
        R5 B7
        """,
        red_top=4,
    )
    assert set(choices(game, strength)) == {0}


@careful_and_sharp
def test_a_win_with_the_card_the_opponent_shows_is_blocked(strength):
    game = position(
        """
        R2 B5
        R3 B6
        """,
        black_top=4,
    )
    assert set(choices(game, strength)) == {1}


def test_careful_spreads_evenly_over_the_columns_that_give_no_step_up_to_a_win():
    game = position(
        """
        R2 B6 B5
        B2 RA R3
        """,
        black_top=4,
    )
    picked = choices(game, "careful", seeds=400)
    assert set(picked) == {-1, 0, 1, 2}
    assert min(picked.values()) > 70


def test_with_two_wins_against_it_careful_plays_anywhere_and_sharp_blocks_one():
    game = position(
        """
        R2 R3
        B7 B7
        """
    )
    assert set(choices(game, "careful", seeds=40)) == {-1, 0, 1, 2}
    assert set(choices(game, "sharp")) == {-1, 2}


def test_easy_likes_to_build_beside_its_own_cards():
    picked = choices(position("R2 B3 B2 B4"), "easy", seeds=400)
    assert min(picked[column] for column in (-1, 0, 1)) > 1.5 * max(picked[column] for column in (2, 3, 4))


def test_a_player_who_only_takes_wins_beats_easy_about_two_times_in_three():
    assert 165 <= play_match(WIN_TAKER, "easy", games=300, seed=0).wins[WIN_TAKER] <= 225


def test_sharp_beats_careful_in_most_games():
    assert play_match("sharp", "careful", games=16, seed=0).wins["sharp"] >= 13


def test_sharp_makes_two_threats_at_once():
    game = position(
        """
        B2
        R7
        """,
        red_top=7,
    )
    for column in choices(game, "sharp"):
        assert len(game.play(column).board.winning_columns(Card(Color.RED, 1))) == 2


def test_sharp_stops_two_threats_before_they_are_made():
    game = position("B7", red_top=1, black_top=7)
    assert set(choices(game, "sharp")) <= {-1, 1}


@pytest.mark.parametrize("budget", [0, 5, 60, 300])
def test_the_budget_bounds_the_positions_that_sharp_looks_at(monkeypatch, budget):
    looks = []

    def counted(method):
        def wrapper(*arguments):
            result = method(*arguments)
            looks.append(method)
            return result

        return wrapper

    monkeypatch.setattr(Position, "play", counted(Position.play))
    monkeypatch.setattr(sharp._Search, "value", counted(sharp._Search.value))
    # Without its forecast of the next pass, only the hard limit can stop the search.
    monkeypatch.setattr(sharp, "_GROWTH", 0)
    view = quiet_game().view()
    assert sharp.best_column(view, view.safe_columns(), budget) in view.safe_columns()
    assert budget * 0.8 <= len(looks) <= budget


@pytest.mark.parametrize("seed", range(12))
def test_the_fast_position_agrees_with_the_board_through_a_random_game(seed):
    rng = Random(seed)
    game = Game.shuffled(rng)
    fast = Position.of(game.board, game.turn)
    while game.outcome is None:
        column = rng.choice(game.view().safe_columns() or game.legal_columns())
        fast = fast.play(cell_at(game.board.landing(column)), game.view().top(game.turn).pips)
        game = game.play(column)
        board = game.board
        assert fast == Position.of(board, game.turn)
        assert fast.landings == tuple(cell_at(board.landing(column)) for column in board.open_columns())
        rows = range(max(map(len, board.stacks)) + 1)
        places = [Place(column, row) for column in board.open_columns() for row in rows]
        for color, reach in (game.turn, fast.my_reach), (game.turn.other, fast.their_reach):
            assert reach == {
                cell_at(place): total
                for place in places
                if not board.card_at(place) and (total := board.biggest_line(place, Card(color, 0)).total)
            }
