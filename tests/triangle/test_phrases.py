"""Math said as a sentence is read as it is meant, and never the other way around."""

import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from triangle import CLASSIC, cards, check, spellings
from triangle.checking import examine
from triangle.number_words import as_digits
from triangle.reading import as_decimal, read_number
from triangle.symbols import Special
from triangle.tokens import tokenize

# The script that marks cards as they are typed is tested on the same cases.
ACES = json.loads((Path(__file__).parents[1] / "cases" / "typed-aces.json").read_text(encoding="utf-8"))
TAKING = (
    "take {b} from {a}", "Take {b} away from {a}.", "take away {b} from {a}", "subtract {b} from {a}",
    "I took {b} off {a}", "{b} from {a}", "{b} less than {a}", "{b} subtracted from {a}", "from {a} take {b}",
    "subtract {a} and {b}", "take {a} and subtract {b}", "start with {a}, then take away {b}",
    "I have {a} and I take {b} away", "take {a} minus {b}",
    "resta {b} de {a}", "réstale {b} a {a}", "le quito {b} al {a}", "a {a} quítale {b}", "{b} menos que {a}",
    "resta {a} menos {b}", "yo resté {b} a {a}", "tengo {a} y le quito {b}",
)  # fmt: skip
DIVIDING = (
    "{b} into {a}", "{b} goes into {a}", "divide {a} by {b}", "I divided {a} by {b}", "share {a} between {b}",
    "split {a} in {b}", "take {a} and divide by {b}", "the quotient of {a} and {b}",
    "{b} cabe en {a}", "divide {a} entre {b}", "dividí {a} por {b}", "tengo {a} y lo divido entre {b}",
)  # fmt: skip


@pytest.mark.parametrize(("said", "target"), [*((one, 6) for one in TAKING), *((one, 4) for one in DIVIDING)])
def test_a_phrase_takes_its_numbers_in_the_order_that_is_meant(said, target):
    orders = [("8", "2"), ("eight", "two"), ("2", "8")]
    codes = [check(said.format(a=a, b=b), cards("8 2"), target, 2).code for a, b in orders]
    assert codes == ["ok", "ok", "reversed"]


@pytest.mark.parametrize(
    ("said", "hand", "row", "target"),
    [
        ("add 3 to 4 to get {}", "3 4", "3+4", 7),
        ("I added three and four together and got {}", "3 4", "3+4", 7),
        ("add two to too to make {}", "2 2", "2+2", 4),
        ("suma 3 con 4 y da {}", "3 4", "3+4", 7),
        ("súmale 3 a la jota, es {}", "3 J", "3+11", 14),
        ("multiply 3 by 4 is {}", "3 4", "3×4", 12),
        ("multiply 3 and 4 = {}", "3 4", "3×4", 12),
        ("times 3 by 4 = {}", "3 4", "3×4", 12),
        ("multiplica tres por cuatro son {}", "3 4", "3×4", 12),
        ("multiply 3 plus 1 by 2 = {}", "3 A 2", "(3+1)×2", 8),
        ("take 3 and 1 from 9 = {}", "3 A 9", "9−(3+1)", 5),
        ("take an ace from a king to make {}", "A K", "13−1", 12),
        ("{} is 3 less than 7", "3 7", "7−3", 4),
        ("3 less than 7 times 2 = {}", "3 7 2", "7×2−3", 11),
        ("(take 3 from 7) times 2 = {}", "3 7 2", "(7−3)×2", 8),
        ("2 goes into 8 {} times", "2 8", "8÷2", 4),
        ("2 cabe en 8, {} veces", "2 8", "8÷2", 4),
        ("divide 8 into 2 = {}", "2 8", "8÷2", 4),
        ("divide 2 into 8 = {}", "2 8", "8÷2", 4),
        ("2 divided into 8 = {}", "2 8", "8÷2", 4),
        ("3+5=8 then divide it into 2 = {}", "3 5 2", "(3+5)÷2", 4),
        ("3+5=8 then split it into 2 = {}", "3 5 2", "(3+5)÷2", 4),
        ("3+5=8 then divide into 2 = {}", "3 5 2", "(3+5)÷2", 4),
        ("1+1=2 then divide that into 8 = {}", "A A 8", "8÷(1+1)", 4),
        ("divide 3 plus 5 into 2 = {}", "3 5 2", "(3+5)÷2", 4),
        ("divide an ace into 7 = {}", "A 7", "14÷7", 2),
        ("the difference between 9 and an ace is {}", "A 9", "14−9", 5),
        ("the difference between 9 and an ace is {}", "A 9", "9−1", 8),
        ("3+4=7, the difference between it and 2 is {}", "3 4 2", "3+4−2", 5),
        ("the difference between 3 and 7 is {}", "3 7", "7−3", 4),
        ("2 times the sum of 3 and 1 is {}", "2 3 A", "2×(3+1)", 8),
        ("el producto de 3 y 4 es {}", "3 4", "3×4", 12),
        ("half of 8 is {}", "8 2", "8÷2", 4),
        ("el doble de 3 es {}", "3 2", "2×3", 6),
        ("take 3 from 7 and multiply it by 2 = {}", "3 7 2", "(7−3)×2", 8),
        ("add 3 to 2, then take that from 9 = {}", "3 2 9", "9−(3+2)", 4),
        ("1+2=3 then divide 12 by that = {}", "A 2 Q", "12÷(1+2)", 4),
        ("2 into 8 is 4 and I add 4 and 5 to get {}", "2 8 5", "8÷2+5", 9),
        ("9-2=7 then take 3 and add 1 = {}", "9 2 3 A", "9−2−3+1", 5),
        ("suma 3 y 2 y se lo resto a 9 y da {}", "3 2 9", "9−(3+2)", 4),
        ("7x1 and 7-3={}", "7 A 3", "7×1−3", 4),
        ("3 y 4 y 7 menos 2 son {}", "3 4 2", "3+4−2", 5),
        ("7x1 and 7-3={}", "7 A 7 3", "7×1+7−3", 11),
        ("7 más queen menos 9 es {}", "7 Q 9", "7+12−9", 10),
        ("king menos queen igual {}", "K Q", "13−12", 1),
        ("um, I think a 3 and a 4 make a {}", "3 4", "3+4", 7),
        ("an ace plus an 8 would be {}", "A 8", "1+8", 9),
        ("take the 3 from the J and you get {} left", "3 J", "11−3", 8),
        ("pues si le quito un 3 a un 10 me sale {}", "3 10", "10−3", 7),
        ("la sota más el 2 es el {}", "J 2", "11+2", 13),
        ("3 and 4 more is {} altogether", "3 4", "3+4", 7),
        ("la reina dividida by four es {}", "Q 4", "12÷4", 3),
        ("12 divided entre 4 it's {}", "Q 4", "12÷4", 3),
        ("add A to 3 = {}", "A 3", "1+3", 4),
        ("3 plus A to make {}", "A 3", "3+1", 4),
        ("add the 3 to the 4 = {}", "3 4", "3+4", 7),
        ("add a 3 to a 4 = {}", "3 4", "3+4", 7),
        ("réstale A a 5 = {}", "A 5", "5−1", 4),
        ("quítale una a 5 = {}", "A 5", "5−1", 4),
        ("suma un 3 a un 4 = {}", "3 4", "3+4", 7),
        ("two sixes are {}", "2 6", "2×6", 12),
        ("6 doubled is {}", "2 6", "6×2", 12),
        ("paréntesis 3 más 1 paréntesis por 2 son {}", "3 A 2", "(3+1)×2", 8),
        ("3 más 1, todo por 2 son {}", "3 A 2", "(3+1)×2", 8),
        ("3+1=4 and then I times it by 2 = {}", "3 A 2", "(3+1)×2", 8),
        ("9 over 2 is four point five, times 2 is {}", "9 2 2", "9÷2×2", 9),
    ],
)
def test_a_sentence_is_laid_only_with_a_true_total(said, hand, row, target):
    true, false = (
        examine(said.format(total), cards(hand), target, len(cards(hand)), CLASSIC)
        for total in (target, target + 1)
    )
    assert (true.code, str(true.row)) == ("ok", row)
    assert false.code != "ok"


@pytest.mark.parametrize(
    ("said", "hand", "target", "code"),
    [
        ("7x1 and 7-3", "7 A 3", 4, "ok"),
        ("7x1 and 8-4", "7 A 4", 4, "not_in_hand"),
        ("take 3 from 7 times 2", "3 7 2", 8, "needs_parentheses"),
        ("split 2 into 8", "2 8", 4, "reversed"),
        ("share 2 into 8", "2 8", 4, "reversed"),
        ("half of 8", "8 3", 4, "not_in_hand"),
        ("multiply 3 + 4", "3 4", 12, "unreadable"),
        ("3 is less than 7", "3 7", 4, "unreadable"),
        ("2 times take 3 from 7", "2 3 7", 13, "unreadable"),
        ("take it from 7", "3 7", 4, "unreadable"),
        ("8 by 2", "8 2", 4, "unreadable"),
        ("A 3+4", "A 3 4", 8, "unreadable"),
        ("8 paréntesis entre 2", "8 2", 4, "unreadable"),
    ],
)
def test_words_mend_no_math(said, hand, target, code):
    assert check(said, cards(hand), target, len(cards(hand))).code == code


@pytest.mark.parametrize(
    ("said", "number", "decimal"),
    [
        ("four point five", Fraction(9, 2), "4.5"),
        ("Cuatro coma cinco.", Fraction(9, 2), "4.5"),
        ("cero punto veinticinco", Fraction(1, 4), "0.25"),
        ("point two five", Fraction(1, 4), "0.25"),
        ("minus one point oh five", Fraction(-21, 20), "-1.05"),
        ("treinta y dos coma 05", Fraction(641, 20), "32.05"),
        ("nine halves", Fraction(9, 2), None),
        ("one and a third", Fraction(4, 3), None),
        ("tres cuartos", Fraction(3, 4), None),
        ("3 from 7 is 4", 4, None),
        ("2 goes into 8 four times", 4, None),
        ("cuatro veces", 4, None),
        *(
            (said, 56, None)
            for said in ("fifty 6", "cincuenta seis", "50 y seis", "uh, it's a 56", "56 creo")
        ),
        *((said, 144, None) for said in ("one forty-four", "1:44", "one hundred and fourty four")),
        ("one oh eight", 108, None),
        ("forty to", 42, None),
        ("es un ocho", 8, None),
        ("8:00", 8, None),
        ("1:00", 1, None),
        ("twenty over4", 5, None),
        *((said, None, None) for said in ("40 x2", "50 minus6", "twenty twice", "20 doubled")),
        ("1:12", Fraction(1, 12), None),
        ("10 and 4", None, None),
        ("50-6", None, None),
        ("3 from 7", None, None),
        ("four point", None, None),
    ],
)
def test_an_answer_may_be_a_decimal_a_fraction_or_a_sentence(said, number, decimal):
    assert (read_number(as_digits(said)), as_decimal(said)) == (number, decimal)


def test_a_sign_never_takes_the_first_letters_of_the_card_after_it():
    for sign in "+-*/=":
        for word in spellings.MARKS[sign][1]:
            for card in ("queen", "ace", "as", "once", "ocho", "nine", "seis", "dama"):
                assert tokenize(f"7 {word} {card}")[1:] == [sign, *tokenize(card)], (word, card)


WORDS = st.sampled_from([*"2378()=,-y", "then", "it", "point", "take", "multiply", *spellings.PHRASE_WORDS])


@settings(max_examples=300)
@given(st.lists(WORDS, max_size=10).map(" ".join))
def test_no_sentence_raises(text):
    found = check(text, cards("A 2 3 7 8"), 4, 2)
    assert not found.ok or found.value == 4
    as_digits(text)


@pytest.mark.parametrize(("text", "has_ace"), ACES.items())
def test_an_a_before_a_number_in_a_sentence_is_no_ace(text, has_ace):
    assert (Special.ACE in tokenize(text)) is has_ace
