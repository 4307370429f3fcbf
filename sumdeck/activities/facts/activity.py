"""Fact triangles, as shared code asks them."""

from dataclasses import replace
from random import Random

from flask_babel import gettext, lazy_gettext

from sumdeck.activities.facts import routes
from sumdeck.activities.facts.assigning import FactsAssigning, choices_words
from sumdeck.activities.facts.choices import FactChoices
from sumdeck.activities.facts.reporting import FactsReporting
from sumdeck.activities.facts.table import FactsTable
from sumdeck.gamelog.activity import Activity
from sumdeck.models import Game, now


class Facts(FactsAssigning, FactsReporting, Activity[FactChoices]):
    kind = FactsTable.KIND
    title = lazy_gettext("Fact triangles")
    about = lazy_gettext("Which card is face down?")
    blueprint = routes.blueprint
    table = FactsTable
    choices = FactChoices
    styles = ("facts", "fact-help")
    scripts = ("facts",)

    def shuffle(self, game: Game, choices: FactChoices, rng: Random) -> None:
        FactsTable.shuffle(game, choices, game.started_at or now(), rng)

    def rematch_choices(self, game: Game) -> FactChoices:
        return replace(super().rematch_choices(game), check=False)

    def variant_words(self, game: Game) -> str:
        return choices_words(FactChoices.read(game.setup)) or gettext("A round")
