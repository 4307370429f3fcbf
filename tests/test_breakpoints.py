"""Stylesheets use only the breakpoints that base.css lists."""

import re
from pathlib import Path

import pytest

SHEETS = Path(__file__).parent.parent / "static" / "css"


def listed_conditions():
    opening_comment = (SHEETS / "base.css").read_text(encoding="utf-8").partition("*/")[0]
    return {
        condition
        for side, pixels in re.findall(r"min-(width|height): (\d+)px", opening_comment)
        for condition in (f"min-{side}: {pixels}px", f"max-{side}: {int(pixels) - 1}px")
    }


def size_conditions(css):
    queries = " ".join(re.findall(r"@(?:media|import)[^{;]*", css))
    return set(re.findall(r"\(([^()]*(?:width|height)[^()]*)\)", queries))


def test_every_media_query_uses_a_listed_breakpoint():
    used = {sheet.name: size_conditions(sheet.read_text(encoding="utf-8")) for sheet in SHEETS.rglob("*.css")}
    listed = listed_conditions()
    assert used["base.css"]
    assert {name: conditions - listed for name, conditions in used.items() if conditions - listed} == {}


@pytest.mark.parametrize("condition", ["max-width: 600px", "min-width: 40em", "width < 700px"])
def test_an_unlisted_breakpoint_is_noticed_however_it_is_written(condition):
    css = f"@media (min-height: 600px) and\n({condition}) {{ p {{ margin: 0; }} }}"
    assert size_conditions(css) - listed_conditions() == {condition}
