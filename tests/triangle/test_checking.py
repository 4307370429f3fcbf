import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import triangle
from triangle import Card, Rules, cards, check, verify
from triangle.checking import examine

CASES = Path(__file__).parent.parent / "cases" / "typed-answers.jsonl"


def verdict(text, hand, target=4, length=None, rules=triangle.CLASSIC):
    target = cards(target)[0] if isinstance(target, str) else target
    return check(text, cards(hand), target, length or len(cards(hand)), rules)


@pytest.mark.parametrize("line", CASES.read_text(encoding="utf-8").splitlines(), ids=lambda line: line[10:40])
def test_each_typed_answer_gets_its_code(line):
    case = json.loads(line)
    rules = case.get("rules", "CLASSIC")
    rules = getattr(triangle, rules) if isinstance(rules, str) else Rules(**rules)
    assert verdict(case["text"], case["hand"], case["target"], case["length"], rules).code == case["code"]


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        *(
            (f"7{minus}3", "7 3")
            for minus in ["‐", "‑", "—", "－", "﹣", "➖", "ー", " take away ", " MENOS "]
        ),
        *(
            (f"2{times}2", "2 2")
            for times in ["✕", "✖️", "∙", "⋅", "•", "＊", "х", "Ｘ", " multiplied  by ", "*️⃣"]
        ),
        *((f"8{over}2", "8 2") for over in ["➗", "／", "∕", "⁄", "：", " over ", " dividido entre "]),
        *((f"3{plus}1", "3 A") for plus in ["＋", "➕", " and ", " más ", "\u00a0+\u202f", "\t+\n"]),
        *(
            (text, "8 2")
            for text in ["۸÷۲", "८÷२", "৮/২=৪", "8️⃣➗2️⃣", "⑧÷②", "𝟖/𝟐", "\u200f8/2\u200e", "\ufeff8/2"]
        ),
        *(
            (text, "8 2")
            for text in ["=8/2", "8/2==4", "8/2=?", "8/2=4!", "8/2＝４。", "8/2=4.0", '"8/2"', "+8/2"]
        ),
        *(
            (text, "8 2")
            for text in ["Eight over two equals four.", "ate divided by too", "8/2 = 2+2", "2+2=8/2"]
        ),
        *((text, "Q 8") for text in ["Queen minus eight", "Q♠-8♥", "QS-8h", "queen of hearts - 8", "Ｑ－８"]),
        *(
            (text, "9 7 2")
            for text in ["{9-7}2", "(9-7)(2)", "【9-7】×2", "open paren 9 minus 7 close paren times 2"]
        ),
        *((text, "K A 9") for text in ["KxA-9", "king times ace minus nine", "kxa-9", "4=13-9=K*A-9"]),
        *((text, "3 7") for text in ["-(3-7)", "(-3)+7", "7+(-3)", "negative three plus seven"]),
        *(
            (text, "8 2")
            for text in [
                "Eight over two, equals four!",
                "8 forward slash 2 = 4 ✓",
                "¡ocho sobre dos es 4!",
                "八÷二",
            ]
        ),
        *(
            (text, "3 A")
            for text in ["3 plus an ace", "tres y uno son cuatro", "3 plus sign 1 equals sign 4"]
        ),
        *((text, "Q 8") for text in ["a queen minus 8", "la reina de picas menos ocho", "十二 dash 8"]),
        ("dos veces dos", "2 2"),
        ("-3*2+10", "3 2 10"),
        ("-3-4+J", "3 4 J"),
        ("-2*(3-5)", "2 3 5"),
        ("2*2=4*1=4", "2 2"),
    ],
)
def test_true_math_is_accepted_however_it_is_written(text, hand):
    assert verdict(text, hand) == triangle.Verdict(triangle.Code.OK, Fraction(4))


def test_a_dictated_total_may_be_two_words():
    assert verdict("eight times three is twenty-four", "8 3", 24).ok


@pytest.mark.parametrize(
    ("text", "snag"),
    [
        (" = ", "empty"),
        *(
            (text, "unknown_symbol")
            for text in [
                "2³",
                "8×½",
                "8/2≠4",
                "8/2<5",
                "8%2",
                "1e1",
                "2+2!",
                "8\\2",
                "2ˣ",
                "3y1",
                "9-7, times 2",
            ]
        ),
        *((text, "decimal") for text in ["8*.5", "8*0,5", "8*٠٫٥", "8.0/2"]),
        *((text, "missing_sign") for text in ["A2", "2A", "AA", "A K", "①②", "1 2-8", "eight two"]),
        *((text, "missing_number") for text in ["*8", "()", "8/2+", "(8+)2"]),
        *((text, "two_signs") for text in ["8-+2", "8+--2", "8*/2", "8 minus minus 2", "--4"]),
        *((text, "two_readings") for text in ["8÷2(2)", "8/(2)(2)", "8:(1+1)2"]),
        ("((8/2)", "unclosed"),
        ("8/2)", "unopened"),
        ("-2-2", "lone_minus"),
    ],
)
def test_unreadable_text_names_its_snag_and_keeps_none_of_the_text(text, snag):
    finding = examine(text, cards("8 2 A"), 4, 2, triangle.CLASSIC)
    assert (finding.code, finding.snag, finding.equation) == ("unreadable", snag, "")


@pytest.mark.parametrize(
    ("text", "hand", "target", "code", "suggestion"),
    [
        ("12+6/2-5", "Q 6 2 5", 4, "needs_parentheses", "(12+6)÷2−5"),
        ("(13/13)+7/(11-9)", "K K 7 J 9", 4, "needs_parentheses", "((13÷13)+7)÷(11−9)"),
        ("-3+5*2", "3 5 2", 4, "needs_parentheses", "(5−3)×2"),
        ("A+A*2", "A A 2", 4, "needs_parentheses", "(1+1)×2"),
        ("2*(3-5)", "2 3 5", 4, "reversed", "2×(5−3)"),
        ("1+2-7", "A 2 7", 4, "reversed", "7−(1+2)"),
        ("10-A", "A 10", 4, "reversed", "14−10"),
        ("9-7=2*2", "9 7 2", 4, "running_equals", "(9−7)×2"),
        ("2*2=4*1=4", "2 2 A", 4, "running_equals", "2×2×1"),
        ("A+2=3*3=9-5=4", "A 2 3 5", 4, "running_equals", "(1+2)×3−5"),
        ("7*1=7-2=5", "7 A 2", 4, "wrong_value", None),
        ("7*1=7-3=5", "7 A 3", 4, "wrong_total", None),
        ("(7*1)-3=8-3=4", "7 A 3", 4, "wrong_total", None),
        ("9/2=4.5", "9 2", 4, "wrong_value", None),
        ("8/2=-4", "8 2", 4, "wrong_total", None),
        ("0*(4/(3-3))", "4 3 3", 4, "not_in_hand", None),
    ],
)
def test_slips_are_named_and_mended(text, hand, target, code, suggestion):
    found = verdict(text, hand, target)
    assert (found.code, found.suggestion) == (code, suggestion)
    assert suggestion is None or verdict(suggestion, hand, target).ok


def test_a_leading_minus_counts_as_subtraction_for_the_focus():
    assert verdict("-3+7", "3 7", rules=Rules(focus="-")).ok
    assert verdict("-3+7", "3 7", rules=Rules(focus="+")).code == "focus_missing"


def test_the_limits_are_200_characters_and_20_parentheses():
    assert verdict("8/2".ljust(200), "8 2").ok
    assert verdict("8/2".ljust(201), "8 2").code == "too_long"
    assert verdict("(" * 20 + "8/2" + ")" * 20, "8 2").ok
    assert verdict("[" * 21 + "nonsense", "8 2").code == "too_long"


def test_sympy_is_given_only_rebuilt_text(monkeypatch):
    given_to_sympy, parse = [], verify.parse_expr
    monkeypatch.setattr(
        verify, "parse_expr", lambda text, **options: given_to_sympy.append(text) or parse(text, **options)
    )
    assert verdict("__import__('os')", "8 2").code == "unreadable"
    assert given_to_sympy == []
    assert verdict("08 divided by two", "8 2").ok
    assert set(given_to_sympy) == {"2", "8 / 2"}


def test_bad_cards_and_rules_say_what_is_wrong():
    with pytest.raises(ValueError, match="'1' is not a card"):
        cards("7 1")
    with pytest.raises(ValueError, match="focus must be one of the signs"):
        Rules(signs="+-", focus="*")
    with pytest.raises(ValueError, match="signs must be"):
        Rules(signs="^")


MATHY = st.lists(st.sampled_from([*"0123478AK+-*/()=x. ", "-", "(", ")", "10", "plus", "²"]), max_size=30)


@settings(max_examples=1500)
@given(st.text(st.characters(exclude_categories=[]), max_size=220) | MATHY.map("".join), st.integers(1, 5))
def test_no_text_raises(text, length):
    assert check(text, cards("A A 2 3 4 7 8 10 K"), Card(4), length).code in set(triangle.Code)


def test_a_hundred_aces_do_not_hang():
    assert verdict("+".join("A" * 100), "A A A A").code == "not_in_hand"


def joined(parts):
    (left_text, left, left_ranks), sign, (right_text, right, right_ranks) = parts
    if left is None or right is None or (sign == "/" and right == 0):
        value = None
    else:
        value = {"+": left + right, "-": left - right, "*": left * right, "/": right and left / right}[sign]
    return f"({left_text}{sign}{right_text})", value, left_ranks + right_ranks


EXPRESSIONS = st.recursive(
    st.integers(1, 13).map(lambda rank: (str(rank), Fraction(rank), [rank])),
    lambda inner: st.tuples(inner, st.sampled_from("+-*/"), inner).map(joined),
    max_leaves=9,
)


@settings(max_examples=400)
@given(EXPRESSIONS, st.integers(0, 1))
def test_a_verdict_agrees_with_plain_fractions(expression, off_by):
    text, value, ranks = expression
    target = int(value or 0) + off_by
    found = check(text, [Card(rank) for rank in ranks], target, len(ranks))
    assert found.value == value
    assert found.ok == (value == target)
    assert (found.code == "divide_by_zero") == (value is None)
