"""The gradebook, and what Excel makes of each download."""

import csv
from datetime import timedelta
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook

from sumdeck.models.plans import PlanDay, PlanMember
from sumdeck.school import days
from sumdeck.web import spreadsheets
from sumdeck.web.spreadsheets import Arithmetic
from tests.rigging import change_all, stack_deck
from tests.school import assign
from tests.sumdeck.classes.test_next_year import START, add_plan, change

only_sqlite = pytest.mark.parametrize("database", ["sqlite"])
NOT_TEXT_TO_EXCEL = [
    "=1+1",
    "+1",
    "-2",
    "@A1",
    "007",
    "12",
    "1-2",
    "3/5",
    "1e5",
    "TRUE",
    "falso",
    "June 2",
    "#N/A",
]


def csv_rows(content):
    return list(csv.reader(StringIO(content.decode("utf-8-sig"))))


def cells(content):
    return list(load_workbook(BytesIO(content)).active.iter_rows())


@pytest.mark.parametrize("name", NOT_TEXT_TO_EXCEL)
def test_a_name_that_looks_like_a_value_stays_text(name):
    assert csv_rows(spreadsheets.as_csv([[name]])) == [[f"'{name}"]]
    ((cell,),) = cells(spreadsheets.as_workbook([[name]]))
    assert (cell.value, cell.data_type) == (name, "s")


def test_plain_names_and_answers_are_left_alone():
    row = ["Maya 2", "June", "José", "Mary-Ann", Arithmetic("54"), Arithmetic("3/5"), "Al;=1", 3]
    assert csv_rows(spreadsheets.as_csv([row])) == [[*row[:5], "'3/5", "Al;'=1", "3"]]


def test_control_characters_become_spaces():
    rows = [["A\x00n\x1bn\r", "\t=1"]]
    assert csv_rows(spreadsheets.as_csv(rows)) == [["A n n ", "' =1"]]
    assert [cell.value for cell in cells(spreadsheets.as_workbook(rows))[0]] == ["A n n ", " =1"]


@only_sqlite
def test_every_download_is_dated_and_each_table_has_a_workbook_too(app, school, teacher, maya):
    maya.start_triangle("4H 8S 2D 7D").check("8÷2")
    change(app, school.leo, given="007")
    links = [
        link["href"] for link in teacher.get(f"/classes/{school.oak.id}/downloads").page.select(".listed a")
    ]
    links += [f"/children/{school.maya.id}/tries.{ending}" for ending in ("xlsx", "csv")]
    files = {link: teacher.get(link).response for link in links}
    assert len(files) == 9
    for link, file in files.items():
        assert f"-{days.today(school.oak)}." in file.headers["Content-Disposition"]
        if ".xlsx" in link:
            table = csv_rows(files[link.replace(".xlsx", ".csv")].data)
            assert [row[0].value for row in cells(file.data)] == [row[0].lstrip("'") for row in table]
            assert len(cells(file.data)[0]) == len(table[0])


def test_the_gradebook_counts_each_childs_work_and_outlasts_the_year(app, school, teacher, maya):
    today = days.today(school.oak)
    work = assign(app, school.oak, title="=Rows", goal=1)
    maya.post(f"/assignments/{work.id}/play", maya.get("/triangle/new").form("Start")[1])
    stack_deck(app, maya.url, "4H 8S 2D 7D")
    maya.get(maya.url).check("8÷2")
    assign(app, school.oak, whole_class=False)
    address = f"/classes/{school.oak.id}/gradebook.csv"
    headings, *rows = table = csv_rows(teacher.get(address).response.data)
    assert headings[4] == f"'=Rows (due {today}, out of 1)"
    assert rows[1:] == [["Leo", "1", "0", "0", "0", ""], ["Maya", "1", "1", "0", "1", ""]]
    teacher.get(f"/classes/{school.oak.id}/next-year").press(START)
    assert csv_rows(teacher.get(address).response.data) == table


@only_sqlite
def test_the_gradebook_by_day_has_the_plans_days_and_other_practice(app, school, teacher, maya):
    today = days.today(school.oak)
    yesterday, address = today - timedelta(days=1), f"/classes/{school.oak.id}/gradebook.csv"
    add_plan(app, school.oak, title="Daily", today_on=[today.weekday()], ends_on=today)
    change_all(app, PlanDay, day=yesterday)
    change_all(app, PlanMember, first_day=yesterday - timedelta(days=1))
    maya.start_triangle().press("Draw")
    headings, _, leo, hers = csv_rows(teacher.get(f"{address}?by=days").response.data)
    assert headings[5:] == [str(yesterday), str(today)]
    assert leo == ["Leo", "1", "0", "0", "0", "Not done", ""]
    assert hers == ["Maya", "1", "0", "1", "1", "Not done", "Practiced"]
    assert csv_rows(teacher.get(address).response.data)[0][4:] == ["Daily: days set", "Daily: days done"]
    assert "year-month-day" in teacher.get(f"{address}?from=soon", 400).text
