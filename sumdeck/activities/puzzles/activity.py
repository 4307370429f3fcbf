"""Puzzles, as shared code asks them."""

from random import Random

from flask_babel import gettext, lazy_gettext

from sumdeck.activities.puzzles import chapter_words, map_page, picking, routes
from sumdeck.activities.puzzles.assigning import PuzzlesAssigning
from sumdeck.activities.puzzles.choices import PuzzleChoices
from sumdeck.activities.puzzles.kinds import Kind
from sumdeck.activities.puzzles.reporting import PuzzlesReporting
from sumdeck.activities.puzzles.table import PuzzleTable
from sumdeck.activities.puzzles.today import PuzzlesInToday
from sumdeck.activities.triangle import row_page
from sumdeck.gamelog.activity import Activity
from sumdeck.gamelog.players import player_in
from sumdeck.models import Assignment, Game, Player, now
from triangle.path import chapter_of


class Puzzles(PuzzlesAssigning, PuzzlesReporting, PuzzlesInToday, Activity[PuzzleChoices]):
    kind = PuzzleTable.KIND
    title = lazy_gettext("Puzzles")
    about = lazy_gettext("A target and a few cards.")
    blueprint = routes.blueprint
    table = PuzzleTable
    choices = PuzzleChoices
    is_a_game = False
    styles = (*row_page.STYLES, "puzzles")
    scripts = ("triangle", "puzzle")

    def shuffle(self, game: Game, choices: PuzzleChoices, rng: Random) -> None:
        player = player_in(game.seats[0])
        picking.asked_for(player, choices, game.started_at or now(), rng).store_in(game)

    def left_unfinished(self, player_id: int, choices: PuzzleChoices) -> Game | None:
        """Starting afresh would forget the hints, and so give the second star for a row that was shown."""
        begun = picking.unfinished(player_id)
        return next((game for game in begun if picking.is_what_was_asked(game, choices, now())), None)

    def variant_words(self, game: Game) -> str:
        if chapter := chapter_of(game.setup["puzzle_id"]):
            return str(chapter_words.title(chapter))
        is_daily = game.setup["puzzle_id"].startswith(Kind.DAILY)
        return str(gettext("Puzzle of the day") if is_daily else gettext("A fact to learn"))

    def home_context(self, player: Player | None, assigned: list[Assignment], latest: Game | None) -> object:
        return map_page.home_context(player)
