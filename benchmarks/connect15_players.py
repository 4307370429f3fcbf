"""Play the computer players of Connect Fifteen against each other, and print a Markdown table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from time import process_time

from benchmarks.report import count, exit_status, ms, parser_for
from connect15 import Game, View, choose_move
from connect15.board import Color

WIN_TAKER = "win-taker"
PAIRINGS = (("sharp", "careful"), ("careful", "easy"), (WIN_TAKER, "easy"))
LEAST_WON = 0.85
MOST_MEAN_SECONDS = 0.03
MOST_SECONDS = 0.3


@dataclass
class Match:
    """`wins` counts a draw under None, and `seconds` holds the CPU time of each move by `player`."""

    player: str
    opponent: str
    wins: Counter[str | None] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)

    @property
    def won(self) -> float:
        return self.wins[self.player] / self.wins.total()


def move(player: str, view: View, rng: Random) -> int:
    """The win-taker stands in for a beginner: it takes a win, and otherwise plays at random."""
    if player != WIN_TAKER:
        return choose_move(view, player, rng)
    card = view.top(view.turn)
    wins = view.board.winning_columns(card) if card else ()
    return rng.choice(wins or view.legal_columns())


def play_match(player: str, opponent: str, games: int, seed: int) -> Match:
    match = Match(player, opponent)
    for number in range(games):
        rng = Random(f"{seed}/{number}")
        color = Color.BLACK if number % 2 else Color.RED
        seats = {color: player, color.other: opponent}
        game = Game.shuffled(rng)
        while game.outcome is None:
            view = game.view()
            started = process_time()
            column = move(seats[game.turn], view, rng)
            if game.turn is color:
                match.seconds.append(process_time() - started)
            game = game.play(column)
        match.wins[seats[game.outcome.winner] if game.outcome.winner else None] += 1
    return match


def table(matches: list[Match]) -> str:
    careful = next(fmean(match.seconds) for match in matches if match.player == "careful")
    rows = [
        "| Player | Against | Wins | Draws | Losses | Won | Mean move | Slowest move | Mean ÷ Careful's |",
        "| --- | --- |" + " ---: |" * 7,
    ]
    for match in matches:
        wins, mean = match.wins, fmean(match.seconds)
        rows.append(
            f"| {match.player.capitalize()} | {match.opponent.capitalize()} "
            f"| {wins[match.player]} | {wins[None]} | {wins[match.opponent]} "
            f"| {match.won:.1%} "
            f"| {mean * 1000:.2f} ms | {max(match.seconds) * 1000:.1f} ms | {mean / careful:.1f} |"
        )
    return "\n".join(rows)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--games", type=count, default=1000, help="games in each pairing, colors alternating")
    options = parser.parse_args(arguments)
    sharp, _, beginner = matches = [play_match(*pair, options.games, options.seed) for pair in PAIRINGS]
    print(table(matches), end="\n\n")
    return exit_status(
        {
            f"Sharp wins at least {LEAST_WON:.0%} against Careful": sharp.won >= LEAST_WON,
            f"its mean move is at most {ms(MOST_MEAN_SECONDS)}": fmean(sharp.seconds) <= MOST_MEAN_SECONDS,
            f"its slowest is at most {ms(MOST_SECONDS)}": max(sharp.seconds) <= MOST_SECONDS,
            "the win-taker beats Easy most of the time": beginner.won > 0.5,
        }
    )


if __name__ == "__main__":
    raise SystemExit(main())
