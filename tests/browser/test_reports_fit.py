"""The reports fit a small phone and one sheet of paper."""

import re

import pytest

from sumdeck.models import Adult, Child, db
from tests.rigging import INVENTORS_DEAL, INVENTORS_ROWS, change_all
from tests.school import PASSWORD, assign, found_school
from tests.sumdeck.progress.playing import Solitaire

LABELS_THAT_TOUCH = """() => [...document.querySelectorAll(".chart svg")].flatMap((chart) => {
  const labels = [...chart.querySelectorAll("text:not(.value)")].filter((one) => one.getBBox().width);
  const [first, ...rest] = labels.map((one) => one.getBoundingClientRect());
  return rest.filter((box, index) => (rest[index - 1] ?? first).right + 2 > box.left);
}).length"""


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_busy_week_prints_on_one_sheet_and_no_dates_overlap_on_a_phone(app, open_page, language):
    school, page = found_school(app), open_page({"width": 360, "height": 740})
    for _ in range(6):
        assign(app, school.oak, kind="connect15", unit="sums")
    with app.app_context():
        maya = db.session.get(Child, school.maya.id)
        game = Solitaire(maya, INVENTORS_DEAL)
        for draws, row in zip((0, 3, 4, 5), INVENTORS_ROWS, strict=True):
            game.draw(draws).check(row)
        for _ in range(5):
            Solitaire.at_row_of_three(maya, 10, "3S 2S 2C").check("3+2*2")
    page.goto("/sign-in")
    page.fill("[name=username]", school.teacher.username)
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url("/classes/*")
    change_all(app, Adult, language=language)

    page.goto(f"/children/{school.maya.id}")
    assert page.evaluate(LABELS_THAT_TOUCH) == 0
    page.goto(f"/children/{school.maya.id}/week")
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
