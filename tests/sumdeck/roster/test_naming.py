import pytest
from hypothesis import given
from hypothesis import strategies as st

from sumdeck.roster.naming import plan, same_name_key, tidy_case


def pairs(text):
    return [name.partition(" ")[::2] for name in text.split(", ") if name]


def imported(existing, listed, **choices):
    planned = plan(existing, listed, **choices)
    stored = [(name, planned.lengthened.get(place, kept)) for place, (name, kept) in enumerate(existing)]
    return stored + [(placing.given, placing.kept) for placing in planned.new]


@pytest.mark.parametrize(
    ("written", "tidy"),
    [
        ("MARY BETH", "Mary Beth"),
        ("jean-luc", "Jean-Luc"),
        ("MCCORRAN", "McCorran"),
        ("D’ORVANNE", "D’Orvanne"),
        ("KA'IULANI", "Ka'iulani"),
        ("MARÍA DEL MAR", "María del Mar"),
        ("TOLLIVANE III", "Tollivane III"),
        ("ALİ", "Ali"),
        ("TJ", "TJ"),
        ("van der Woelen", "van der Woelen"),
        ("子墨", "子墨"),
    ],
)
def test_a_name_in_one_case_gets_its_usual_case(written, tidy):
    assert tidy_case(written) == tidy


@pytest.mark.parametrize(
    ("listed", "stored"),
    [
        ("Maya Rao, Leo Kestrow", "Maya, Leo"),
        ("Maya Rao, Maya Singh", "Maya R., Maya S."),
        ("Maya Rao, Maya Reed, Maya Singh", "Maya Ra., Maya Re., Maya S."),
        ("Maya Li, Maya Lindt", "Maya Li, Maya Lin."),
        ("Grace O'Nolan, Grace Ottery", "Grace O'N., Grace Ot."),
        ("Ava Brindlow, Ava Brindlow", "Ava B., Ava B. 2"),
        ("Ava B., Ava B.", "Ava B., Ava B. 2"),
        ("Sam, Sam, Sam Roux", "Sam, Sam 2, Sam R."),
        ("Zoë Rao, ZOE\u0308 Singh", "Zoë R., ZOË S."),
    ],
)
def test_only_what_tells_children_apart_is_kept(listed, stored):
    assert imported([], pairs(listed)) == pairs(stored)


@pytest.mark.parametrize(
    ("before", "listed", "after"),
    [
        ("Maya, Leo", "MAYA RAO, Kai Roux", "Maya, Leo, Kai"),
        ("Maya", "Maya Rao, Maya Singh", "Maya R., Maya S."),
        ("Maya R., Maya S.", "Maya Singh, Maya Rao, Maya Reed", "Maya Ra., Maya S., Maya Re."),
        ("Maya R., Maya S.", "Maya Tan", "Maya R., Maya S., Maya T."),
        ("Maya Ra., Maya Re.", "Maya Rao", "Maya Ra., Maya Re."),
        ("Maya Ra., Maya Re.", "Maya R., Maya R.", "Maya Ra., Maya Re."),
        ("Ava B., Ava B. 2", "Ava Brown, Ava Brown, Ava Bell", "Ava Br., Ava Br. 2, Ava Be."),
        ("Maya Ra., Maya Si.", "Maya, Maya R.", "Maya Ra., Maya Si."),
        ("D'Andre", "D’Andre Pellworth", "D'Andre"),
    ],
)
def test_importing_again_adds_only_the_new_children(before, listed, after):
    assert imported(pairs(before), pairs(listed)) == pairs(after)


def test_the_plan_says_when_it_cannot_know_which_child_is_the_stored_one():
    existing, listed = pairs("Leo, Maya"), pairs("Leo Kestrow, Maya Rao, Maya Singh")
    placings = plan(existing, listed).placings
    assert [(placing.existing, placing.unsure) for placing in placings] == [
        (0, False),
        (1, True),
        (None, False),
    ]
    assert imported(existing, listed, new={1}) == pairs("Leo, Maya S., Maya R.")


def test_a_lone_newcomer_with_a_stored_given_name_is_asked_about():
    existing, listed = pairs("Leo, Maya"), pairs("Maya Singh")
    assert plan(existing, listed).placings[0].unsure
    assert imported(existing, listed, new={0}) == pairs("Leo, Maya, Maya S.")


LISTS = st.lists(
    st.tuples(st.sampled_from(["Maya", "MAYA", "Leo"]), st.text("aAbßé' .", max_size=4)), max_size=7
)


@given(LISTS, LISTS)
def test_no_two_children_end_up_alike_and_a_second_import_changes_nothing(first, second):
    stored = imported(imported([], first), second)
    assert len({same_name_key(f"{name} {kept}") for name, kept in stored}) == len(stored)
    assert imported(stored, second) == stored


@given(LISTS, LISTS)
def test_a_list_that_has_grown_gives_one_child_for_each_row(first, more):
    assert len(imported(imported([], first), more + first)) == len(first) + len(more)
