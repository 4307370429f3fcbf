"""A child's week in a few plain sentences."""

from flask_babel import gettext, ngettext
from markupsafe import Markup

from sumdeck.gamelog.activity import activities, activity_for
from sumdeck.gamelog.attempt import Skill
from sumdeck.progress.fact_groups import FactGroup
from sumdeck.progress.history import History, Week
from sumdeck.progress.skills import Band
from sumdeck.progress.summary import Summary
from sumdeck.progress.topics import Weakness
from sumdeck.web.writing import listed


def week_in_words(name: str, history: History, summary: Summary) -> list[str]:
    week = history.weeks[-1]
    sentences = [_days_played(name, week)]
    if work := _work(week):
        sentences.append(gettext("That made %(work)s.", work=listed(work)))
    sentences += [activity_for(kind).record_words(size) for kind, size in history.records.items()]
    if strong := [_doing(one.skill) for one in summary.skills if one.band is Band.STRONG]:
        sentences.append(gettext("%(name)s is strong at %(skills)s.", name=name, skills=listed(strong)))
    if weak := [*map(_topic, summary.weaknesses), *map(_group, summary.other_missed_groups)]:
        sentences.append(gettext("Still to learn: %(topic)s.", topic=listed(dict.fromkeys(weak))))
    return sentences


def _days_played(name: str, week: Week) -> str:
    if not week.days_played:
        return str(gettext("%(name)s hasn't played yet this week.", name=name))
    played = ngettext(
        "%(name)s played on <b>%(num)d day</b> this week.",
        "%(name)s played on <b>%(num)d days</b> this week.",
        len(week.days_played),
        name=Markup.escape(name),
    )
    return Markup(played)


def _work(week: Week) -> list[str]:
    return [
        gettext("%(work)s in %(game)s", work=one.work_words(count), game=one.title)
        for one in activities()
        if (count := week.work[one.kind])
    ]


def _doing(skill: Skill) -> str:
    words = {
        Skill.ADD: gettext("adding"),
        Skill.SUBTRACT: gettext("subtracting"),
        Skill.MULTIPLY: gettext("multiplying"),
        Skill.DIVIDE: gettext("dividing"),
        Skill.ORDER: gettext("the order of operations"),
        Skill.SUMS: gettext("sums to 15"),
    }
    return str(words[skill])


def _topic(weakness: Weakness) -> str:
    if weakness.table:
        return str(gettext("the %(number)d times table", number=weakness.table))
    words = {
        "order": gettext("when to use parentheses"),
        "past_ten": gettext("adding past ten"),
        "turned_divide": gettext("which number comes first in a division"),
        "turned_subtract": gettext("which number comes first in a subtraction"),
    }
    return str(words.get(weakness.topic, _doing(weakness.skill)))


def _group(group: FactGroup) -> str:
    if group.sign == "*":
        return str(gettext("the %(number)d times table", number=group.table))
    return group.name.lower()
