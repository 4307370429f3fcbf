from datetime import date, timedelta

import pytest

from sumdeck.gamelog.attempt import Skill
from sumdeck.models import Assignment, Game, Seat, StoredAttempt
from sumdeck.progress import assigned
from tests.rigging import INVENTORS_DEAL, stack_deck, stored
from tests.school import assign
from triangle import cards, check
from triangle.card import RANK_NAMES

pytestmark = pytest.mark.one_database


def set_one(teacher, **fields):
    return teacher.get("/").follow("Set an assignment").press("Set the assignment", **fields)


def lay_a_row(app, child):
    stack_deck(app, child.get("/").press("Start").url, INVENTORS_DEAL)
    return child.get(child.url).check("8÷2")


def test_an_assignment_is_one_tap_from_play_and_its_progress_shows(app, teacher, maya):
    set_one(teacher, level="classic", goal="2", focus="*", hints="1")
    assert "Today, from Ms. Okafor Lay 2 Triangle rows" in maya.get("/").text
    assert "1 row done" in lay_a_row(app, maya).get("/").text
    (game,) = stored(app, Game)
    assert (game.setup["focus"], game.highest_hint) == ("*", 1)
    assert "Maya 1 of 2 Started" in teacher.get(teacher.url).says("tbody")
    assert maya.press("Lay the next row").url.endswith(game.id)


@pytest.mark.parametrize("counts", ["work", "games"])
def test_a_child_with_only_a_miss_has_started(app, school, teacher, maya, counts):
    results = set_one(teacher, level="classic", goal="2", counts=counts).url
    stack_deck(app, maya.get("/").press("Start").url, INVENTORS_DEAL)
    assert "Maya 0 of 2 Not started" in teacher.get(results).says("tbody")
    maya.get(maya.url).check("8+2")
    assert "Leo 0 of 2 Not started Maya 0 of 2 Started" in teacher.get(results).says("tbody")
    assert teacher.get(f"/children/{school.maya.id}/week").says(".tag") == "Started"


def test_it_reaches_only_the_group_or_children_chosen(school, teacher, maya, visit_as):
    teacher.follow("Children").press("Make the group", name="Owls", child=school.leo.id)
    set_one(teacher, who=teacher.page.select_one("[name=group]")["value"], goal="7")
    set_one(teacher, who="children", children=school.maya.id, game="connect15", goal="9")
    assert maya.get("/").says(".today h2") == "Add 9 lines in Connect Fifteen"
    assert visit_as(school.leo).says(".today h2") == "Lay 7 Triangle rows"


def test_the_same_deals_are_the_same_for_everyone(app, school, teacher, visit_as):
    for same_deals, different in ((["y"], 1), ([], 2)):
        number = int(set_one(teacher, same_deals=same_deals).url.split("/")[-1])
        for child in map(visit_as, (school.maya, school.leo)):
            child.press("Start")
        assert len({game.deal for game in stored(app, Game, assignment_id=number)}) == different
        teacher.press("End it")


def test_trying_it_touches_no_record(app, school, teacher):
    results = set_one(teacher, level="classic").url
    stack_deck(app, teacher.press("Try it as a child").url, INVENTORS_DEAL)
    assert teacher.get(teacher.url).check("8÷2").rows
    assert not {one.player_id for one in stored(app, StoredAttempt)} & {one.id for one in school.oak.children}
    assert teacher.get(results).says("tbody").count("Not started") == 3


def test_it_can_be_edited_copied_and_ended(app, teacher, maya):
    set_one(teacher, level="starter", goal="4").follow("Edit").press("Save", goal="5").press("End it")
    assert "Lay 5" not in maya.get("/").text
    teacher.follow("Make a copy").press("Set the assignment")
    copies = [(one.goal, one.choices["level"], one.ended) for one in stored(app, Assignment)]
    assert copies == [(5, "starter", True), (5, "starter", False)]


def test_an_edit_cannot_undo_progress(app, teacher, maya):
    set_one(teacher, level="classic")
    lay_a_row(app, maya)
    assert "undo their progress" in teacher.follow("Edit").press("Save", counts="games").says("[role=alert]")


def test_sending_the_form_twice_sets_one(app, teacher):
    form = teacher.follow("Set an assignment").form("Set the assignment")
    teacher.post(*form).post(*form)
    assert len(stored(app, Assignment)) == 1


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"goal": "0"}, "from 1 to 100"),
        ({"goal": "many"}, "from 1 to 100"),
        ({"level": "starter", "focus": "/"}, "doesn't use this sign"),
        ({"who": "children"}, "at least one child"),
        ({"due_on": "9999-12-31"}, "within two years"),
        ({"due_on": "soon"}, "Give a date"),
        ({"due_on": date.today() - timedelta(days=3)}, "before it starts"),  # noqa: DTZ011
    ],
)
def test_a_bad_choice_is_explained(app, teacher, fields, message):
    assert message in set_one(teacher, **fields).says("[role=alert]")
    assert stored(app, Assignment) == []


def test_every_skill_has_practice_that_a_child_can_start(app, school, teacher, maya):
    token = teacher.form("Sign out")[1]["csrf_token"]
    for skill in Skill:
        fields = {"csrf_token": token, "skill": skill, "child": school.maya.id, "ticket": skill}
        assert teacher.post(f"/classes/{school.oak.id}/teach-next", fields).says("tbody th") == "Maya"
        maya.get("/").press("Start")
        teacher.press("End it")
    assert len({game.assignment_id for game in stored(app, Game)}) == len(Skill)


def test_results_list_slips_and_the_projector_shows_rows_without_names(app, school, teacher, visit_as):
    results = set_one(teacher, level="classic").url
    for child in map(visit_as, (school.maya, school.leo)):
        stack_deck(app, child.press("Start").url, INVENTORS_DEAL)
        child.get(child.url).check("2÷8").check("8÷2")
    assert "2 misses, 2 children" in teacher.get(results).text
    assert "8÷2=4 found 2 times" in teacher.follow("Projector view").text
    assert not any(name in teacher.response.text for name in ("Maya", "Leo"))


def test_the_projector_takes_needless_parentheses_for_the_same_row(app, school, teacher, visit_as):
    results = set_one(teacher, level="classic").url
    for child, row in ((school.maya, "(7×1)−3"), (school.leo, "7×1−3"), (school.ana, "(7−3)×1")):
        lay_a_row(app, visit_as(child)).press("Draw").press("Draw").press("Draw").check(row)
    assert "7×1−3=4 found 2 times (7−3)×1=4" in teacher.get(results).follow("Projector view").text


@pytest.mark.parametrize("game", ["solitaire", "square"])
def test_each_answer_on_a_printed_sheet_solves_its_deal(teacher, game):
    sheet = set_one(teacher, game=game, level="classic", focus="/").follow("A sheet to print").page
    pairs = list(zip(sheet.select(".puzzles > li"), sheet.select(".answers > li"), strict=True))
    assert len(pairs) == 8
    for puzzle, answer in pairs:
        hand = " ".join(rank.text for rank in puzzle.select(".card > b") if rank.text in RANK_NAMES)
        row, target = answer.text.split("=")
        assert target in puzzle.b.text.split()
        assert check(row, cards(hand), int(target), len(cards(hand)) - 1).ok


def test_pairing_seats_everyone_once_and_the_computer_takes_the_odd_seat(app, school, teacher, maya):
    form = teacher.follow("Pair them").form("Make the pairs")
    assert "and Pip" in teacher.post(*form).post(*form).text
    seated = [seat.player_id for seat in stored(app, Seat) if not seat.computer]
    assert sorted(seated) == sorted(child.id for child in school.oak.children)
    assert maya.get("/").page.select_one(".hero a")["href"].startswith("/connect15/")


def test_the_oldest_assignment_can_still_be_found_and_copied(app, school, teacher):
    for goal in range(1, assigned.LISTED + 2):
        assign(app, school.oak, goal=goal)
    teacher.follow("Assignments").follow("All assignments").follow("Older")
    teacher.follow("Lay 1 Triangle row").follow("Make a copy")
    assert teacher.page.select_one("[name=goal]")["value"] == "1"


def test_pairs_can_be_replaced_or_called_off_but_no_move_is_lost(app, school, teacher, visit_as):
    teacher.follow("Pair them").press("Make the pairs").press("Make the pairs")
    begun, _ = stored(app, Game)
    first = next(child for child in school.oak.children if child.id == begun.seats[0].player_id)
    visit_as(first).get(f"/connect15/{begun.id}").place(0)
    teacher.press("Call off")
    assert [game.id for game in stored(app, Game)] == [begun.id]


def test_the_big_button_at_home_plays_the_assignment_until_it_is_done(app, teacher, maya):
    maya.start_triangle(INVENTORS_DEAL)
    set_one(teacher, level="classic", goal="1")
    stack_deck(app, maya.get("/").press("Today").url, INVENTORS_DEAL)
    assert "Your assignment is done" in maya.get(maya.url).check("8÷2").text
    assert maya.get("/").press("Today").url.startswith("/facts/")
