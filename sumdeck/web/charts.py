"""Bar charts of a child's weeks. Across is in percent of the chart's width, and down is in pixels."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask_babel import gettext, pgettext

from sumdeck.gamelog.activity import activities
from sumdeck.progress.history import Week
from sumdeck.web.writing import day

_BASELINE, _TALLEST, _GAP_UNDER_VALUE = 92, 70, 5
_SHARE_OF_A_COLUMN = 0.6
_MOST_UNCROWDED = 5


@dataclass(frozen=True)
class Bar:
    """`style` is "latest" for this week, and "alternate" for the dates that a narrow chart leaves out."""

    value: str
    label: str
    style: str
    left: float
    middle: float
    width: float
    top: float
    height: float
    value_at: float


@dataclass(frozen=True)
class Chart:
    """`spoken` is the same figures as text."""

    title: str
    unit: str
    bars: list[Bar]
    spoken: str
    baseline: int = _BASELINE

    @property
    def is_crowded(self) -> bool:
        return len(self.bars) > _MOST_UNCROWDED


def weekly(
    title: str, unit: str, weeks: Sequence[Week], values: Sequence[int | None], *, percent: bool = False
) -> Chart:
    most = 100 if percent else max((value for value in values if value), default=1)
    column = 100 / len(weeks)
    bars, spoken = [], []
    for place, (week, value) in enumerate(zip(weeks, values, strict=True)):
        weeks_ago, middle = len(weeks) - 1 - place, column * (place + 0.5)
        height = round(_TALLEST * (value or 0) / most, 1)
        text = None if value is None else f"{value}%" if percent else str(value)
        bars.append(
            Bar(
                value=text or "–",
                label=day(week.monday, "Md") if weeks_ago else pgettext("under a chart's last bar", "Now"),
                style="alternate" if weeks_ago % 2 else "" if weeks_ago else "latest",
                left=round(middle - column * _SHARE_OF_A_COLUMN / 2, 1),
                middle=round(middle, 1),
                width=round(column * _SHARE_OF_A_COLUMN, 1),
                top=round(_BASELINE - height, 1),
                height=height,
                value_at=round(_BASELINE - height - _GAP_UNDER_VALUE, 1),
            )
        )
        spoken.append(
            gettext("Week of %(day)s: %(value)s", day=day(week.monday), value=text or gettext("none"))
        )
    return Chart(title, unit, bars, ". ".join(spoken))


def percent_right(weeks: Sequence[Week]) -> Chart:
    title, unit = gettext("Facts right each week"), gettext("a dash is too few tries")
    return weekly(title, unit, weeks, [week.percent_right for week in weeks], percent=True)


def feats(weeks: Sequence[Week]) -> list[Chart]:
    """One for each activity with a feat in these weeks."""
    return [
        weekly(*words, weeks, sizes)
        for one in activities()
        if (words := one.feats_chart()) and any(sizes := [week.best[one.kind] for week in weeks])
    ]


def work(weeks: Sequence[Week]) -> list[Chart]:
    """One for each activity with work in these weeks."""
    return [
        weekly(one.work_title(), str(one.title), weeks, counts)
        for one in activities()
        if any(counts := [week.work[one.kind] for week in weeks])
    ]
