"""Scores, tries and weaknesses in an adult's words. Pages and spreadsheets share them."""

from flask import Flask
from flask_babel import gettext

from facts.fact import SYMBOLS
from sumdeck.gamelog.activity import activities
from sumdeck.gamelog.attempt import Asked
from sumdeck.gamelog.reporting import Answered, Reporting, Written
from sumdeck.progress.fact_groups import FactGroup
from sumdeck.progress.skills import FEWEST_TRIES, PERCENT_WHEN_GETTING_THERE, PERCENT_WHEN_STRONG, Band
from sumdeck.progress.summary import SkillSummary
from sumdeck.progress.topics import Weakness
from sumdeck.web.writing import skill_name
from triangle.reading import read_row


def install(app: Flask) -> None:
    for function in (
        group_band_name,
        group_label,
        help_words,
        question_to_ask,
        result_words,
        score_words,
        slip_words,
        weakness_words,
        written,
    ):
        app.add_template_filter(function)
    app.add_template_global(band_legend)


def band_name(band: Band) -> str:
    names = {
        Band.STRONG: gettext("Strong"),
        Band.GETTING_THERE: gettext("Getting there"),
        Band.NEEDS_PRACTICE: gettext("Needs practice"),
        Band.TOO_FEW: gettext("Too few tries"),
    }
    return str(names[band])


def band_legend() -> dict[Band, str]:
    ranges = {
        Band.STRONG: f"{PERCENT_WHEN_STRONG}–100%",
        Band.GETTING_THERE: f"{PERCENT_WHEN_GETTING_THERE}–{PERCENT_WHEN_STRONG - 1}%",
        Band.NEEDS_PRACTICE: f"0–{PERCENT_WHEN_GETTING_THERE - 1}%",
        Band.TOO_FEW: gettext("under %(count)d", count=FEWEST_TRIES),
    }
    return {band: f"{band_name(band)}, {words}" for band, words in ranges.items()}


def group_band_name(band: Band) -> str:
    """For a times table or other group of facts."""
    names = {
        Band.STRONG: gettext("Knows it well"),
        Band.GETTING_THERE: gettext("Still learning"),
        Band.NEEDS_PRACTICE: gettext("Misses most"),
        Band.TOO_FEW: gettext("Not met yet"),
    }
    return str(names[band])


def group_label(group: FactGroup) -> str:
    """A table is as short as "×7", so that eleven fit in a line."""
    return f"{SYMBOLS[group.sign]}{group.table}" if group.table else group.name


def score_words(one: SkillSummary) -> str:
    if one.band is Band.TOO_FEW:
        return band_name(one.band)
    counts = {"right": one.score.right, "tries": one.score.tries}
    if one.band is one.score.band:
        right = gettext("%(right)d of %(tries)d right", **counts)
    else:
        right = gettext("%(right)d of %(tries)d right, with more to learn", **counts)
    return f"{band_name(one.band)}: {right}"


def reporting_for(attempt: Answered) -> Reporting:
    """The activity that knows this kind of attempt, or else the defaults."""
    known = (one for one in activities() if attempt.kind in one.attempt_kinds)
    return next(known, Reporting())


def written(attempt: Answered) -> Written:
    if attempt.kind == Asked.WHICH_WAY:
        asked = gettext("to make %(target)s", target=read_row(attempt.fact).value)
        return Written(asked, attempt.entered, note=asked)
    return reporting_for(attempt).written(attempt)


def weakness_words(weakness: Weakness) -> str:
    if weakness.table:
        return str(gettext("Unsure of the %(number)d times table.", number=weakness.table))
    words = {
        "order": gettext("Works left to right, instead of doing × and ÷ first."),
        "past_ten": gettext("Miscounts when a sum goes past ten."),
        "turned_divide": gettext("Divides the other way around, with the numbers swapped."),
        "turned_subtract": gettext("Subtracts the other way around, with the numbers swapped."),
    }
    whole_skill = gettext("Needs practice: %(skill)s.", skill=skill_name(weakness.skill))
    return str(words.get(weakness.topic, whole_skill))


def result_words(right: bool, slip: str | None) -> str:
    if slip == "throws_away":
        return str(gettext("Not allowed"))
    return str(gettext("Right") if right else gettext("Missed"))


def slip_words(slip: str | None, entered: str | None = None) -> str:
    if entered == "":
        return str(gettext("Gives no answer."))
    words = {
        "needs_parentheses": gettext("Works left to right, instead of doing × and ÷ first."),
        "reversed": gettext("Has two numbers the other way around."),
        "wrong_value": gettext("The equation makes another number."),
        "wrong_total": gettext("The row works, but the total written after it is different."),
        "running_equals": gettext("Chains steps with equals signs."),
        "not_in_hand": gettext("Uses a number that is not in the hand."),
        "wrong_count": gettext("Uses too many or too few cards."),
        "sign_not_allowed": gettext("Uses a sign that this level leaves out."),
        "focus_missing": gettext("Leaves out the sign that the row must use."),
        "divide_by_zero": gettext("Divides by zero."),
        "throws_away": gettext(
            "The math is right, but it multiplies by 0 or divides 0, which the challenge bars."
        ),
        "off_by_one": gettext("Miscounts by one."),
    }
    return str(words.get(slip or "", gettext("Gives another answer.")))


def question_to_ask(about: str | None) -> str:
    """`about` is a kind of slip or a topic."""
    order, turned = gettext("Which part happens first?"), gettext("Which number do we start with?")
    count = gettext("How many more make ten? What is left to add?")
    questions = {
        **dict.fromkeys(("needs_parentheses", "order"), order),
        **dict.fromkeys(("reversed", "turned_subtract"), turned),
        **dict.fromkeys(("off_by_one", "past_ten", "sums", "add"), count),
        "turned_divide": gettext("Which number are we sharing out?"),
        "wrong_value": gettext("What does each step make? How far is that from the target?"),
        "wrong_total": gettext("What does your row make?"),
        "running_equals": gettext("Can you write all the steps as one line?"),
        "not_in_hand": gettext("Can you point to the card for each number?"),
        "wrong_count": gettext("How many cards does this row need?"),
        "sign_not_allowed": gettext("Which signs are on the keys?"),
        "focus_missing": gettext("Which sign does this row need?"),
        "throws_away": gettext("Can you make every card count, without the zero?"),
        "divide_by_zero": gettext("What does the part that you divide by make?"),
    }
    return str(questions.get(about or "", gettext("Which nearby fact do you know? How can it help?")))


def help_words(given: str | None) -> str:
    words = {
        "whether": gettext("Told that there is a row"),
        "cards": gettext("Shown which cards"),
        "first_step": gettext("Shown the first step"),
        "answer": gettext("Shown the answer"),
        "way_in": gettext("A picture and a way in"),
        "ten_frames": gettext("A picture to count"),
        "counting_on": gettext("Counting on"),
        "making_ten": gettext("Making ten"),
    }
    return str(words.get(given, gettext("Given help"))) if given else ""
