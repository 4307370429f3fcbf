import pytest
from hypothesis import given
from hypothesis import strategies as st

from sumdeck.roster.short_names import same_name_key, tell_apart, tidy_case


def pairs(text):
    return [name.partition(" ")[::2] for name in text.split(", ") if name]


def added(stored, new, families=None):
    lengthened, parts = tell_apart(dict(enumerate(stored)), families or {}, new)
    stored = [(name, lengthened.get(place, kept)) for place, (name, kept) in enumerate(stored)]
    return stored + [(name, kept) for (name, _), kept in zip(new, parts, strict=True)]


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
        ("Zoë Rao, ZOE\u0308 Singh", "Zoë R., ZOE\u0308 S."),
    ],
)
def test_only_what_tells_children_apart_is_kept(listed, stored):
    assert added([], pairs(listed)) == pairs(stored)


@pytest.mark.parametrize(
    ("before", "families", "new", "after"),
    [
        ("Maya", {0: "Rao"}, "Maya Singh", "Maya R., Maya S."),
        ("Maya", {}, "Maya Singh", "Maya, Maya S."),
        ("Maya R., Maya S.", {0: "Rao", 1: "Singh"}, "Maya Reed", "Maya Ra., Maya S., Maya Re."),
        ("Maya R., Maya S.", {}, "Maya Tan", "Maya R., Maya S., Maya T."),
        ("Ava B., Ava B. 2", {0: "Brown", 1: "Brown"}, "Ava Bell", "Ava Br., Ava Br. 2, Ava Be."),
        ("Maya Jo", {0: "Rao"}, "Maya Reed", "Maya Jo, Maya R."),
    ],
)
def test_a_namesake_lengthens_what_is_kept_of_a_stored_child(before, families, new, after):
    assert added(pairs(before), pairs(new), families) == pairs(after)


LISTS = st.lists(
    st.tuples(st.sampled_from(["Maya", "MAYA", "Leo"]), st.text("aAbßé' .", max_size=4)), max_size=7
)


@given(LISTS, LISTS)
def test_no_two_children_end_up_alike(first, second):
    stored = added(added([], first), second, {place: family for place, (_, family) in enumerate(first)})
    assert len({same_name_key(f"{name} {kept}") for name, kept in stored}) == len(first) + len(second)
