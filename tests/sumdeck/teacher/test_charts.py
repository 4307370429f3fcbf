from datetime import date

from sumdeck.progress.history import Week
from sumdeck.web import charts


def test_bars_are_scaled_to_the_tallest_and_a_week_with_no_figure_is_a_dash(app):
    weeks = [Week(date(2026, 9, day)) for day in (7, 14, 21, 28)]
    with app.test_request_context():
        chart = charts.weekly("Rows", "", weeks, [2, None, 0, 4])
    assert [(bar.value, bar.top, bar.height, bar.middle) for bar in chart.bars] == [
        ("2", 57, 35, 12.5),
        ("–", 92, 0, 37.5),
        ("0", 92, 0, 62.5),
        ("4", 22, 70, 87.5),
    ]
    assert [bar.label for bar in chart.bars] == ["9/7", "9/14", "9/21", "Now"]
    assert chart.spoken.startswith("Week of Sep 7: 2. Week of Sep 14: none. Week of Sep 21: 0.")
