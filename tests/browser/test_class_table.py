"""The class page as it refreshes itself."""

from playwright.sync_api import expect

from sumdeck.models import Child, Group, db
from tests.browser.axe import assert_accessible
from tests.school import PASSWORD, assign, found_school
from tests.sumdeck.progress.playing import Solitaire


def sign_in(page, school):
    page.goto("/sign-in")
    page.fill("[name=username]", school.teacher.username)
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/classes/{school.oak.id}")


def test_a_sorted_group_stays_sorted_as_children_play(app, page):
    school = found_school(app)
    with app.app_context():
        owls = [db.session.get(Child, one.id) for one in (school.leo, school.ana)]
        db.session.add(Group(name="Owls", classroom_id=school.oak.id, children=owls))
        db.session.commit()
    sign_in(page, school)
    page.get_by_role("link", name="Owls").click()
    page.get_by_role("link", name="Right today").click()
    expect(page.locator("[aria-sort=ascending]")).to_have_text("Right today")
    expect(page.locator("tbody th")).to_have_text(["Ana", "Leo"])
    with app.app_context():
        Solitaire(db.session.get(Child, school.ana.id), "4H 2S 8S").check("8/2")
    expect(page.locator("tbody th")).to_have_text(["Leo", "Ana"], timeout=10_000)
    assert_accessible(page)
    page.set_viewport_size({"width": 360, "height": 740})
    page.get_by_role("link", name="Reports").click()
    page.get_by_text("Other dates").click()
    assert_accessible(page)


def test_on_a_tablet_the_table_starts_beside_those_who_need_help(app, page):
    school = found_school(app)
    assign(app, school.oak)
    page.set_viewport_size({"width": 1024, "height": 768})
    sign_in(page, school)
    first_row, needs_help = (page.locator(one).first.bounding_box() for one in ("tbody tr", "#help-now"))
    assert first_row["y"] - needs_help["y"] < 120


def test_a_stuck_child_appears_while_the_rest_of_the_page_stays(app, page, monkeypatch):
    monkeypatch.setattr("sumdeck.progress.live.period", lambda *_: 1)
    school = found_school(app)
    sign_in(page, school)
    scores = page.locator(f"#child-{school.ana.id} .skill").all_inner_texts()
    with app.app_context(), page.expect_response(lambda reply: "x-parts" in reply.headers):
        for misses in (1, 1, 1, 1, 3):
            game = Solitaire(db.session.get(Child, school.ana.id), "4H 2S 8S")
            for _ in range(misses):
                game.check("2/8")
    expect(page.locator("#help-now h3")).to_contain_text("Ana Stuck", timeout=10_000)
    expect(page.locator(f"#child-{school.ana.id}")).to_contain_text("Stuck")
    expect(page.locator("#under-way .statuses")).not_to_contain_text("3")
    assert page.locator(f"#child-{school.ana.id} .skill").all_inner_texts() == scores
    page.wait_for_event("response", lambda reply: reply.status == 304)
    assert_accessible(page)
    monkeypatch.setattr("sumdeck.progress.live.period", lambda *_: 2)
    expect(page.locator("#slips")).to_contain_text("Ana", timeout=10_000)
