from tests.school import PASSWORD, assign, found_school


def test_a_long_spanish_title_stays_clear_of_its_note(app, open_page):
    oak = found_school(app).oak
    assign(app, oak, kind="connect15", unit="games", goal=12)
    page = open_page({"width": 360, "height": 740}, locale="es")
    page.goto("/sign-in")
    page.fill("[name=username]", "teacher")
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Tareas", exact=True).click()
    lines = page.locator(".listed a").evaluate(
        """link => {
          const words = new Range();
          words.selectNodeContents(link);
          return [...words.getClientRects()].map(line => line.bottom);
        }"""
    )
    assert len(lines) == 2
    assert lines[-1] <= page.locator(".listed a + small").bounding_box()["y"] + 1
