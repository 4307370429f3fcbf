"""The practice that the class page offers to assign, and to whom."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from sumdeck.gamelog.activity import activity_for
from sumdeck.gamelog.assigning import Need
from sumdeck.gamelog.attempt import SKILL_OF_SIGN, Asked, Skill
from sumdeck.models import Assignment, Child
from sumdeck.progress import assigned
from sumdeck.progress.fact_groups import GROUPS, FactGroup
from sumdeck.progress.skills import Band, Try
from sumdeck.progress.summary import Overview, SkillSummary, group_of
from sumdeck.progress.topics import TURNED
from sumdeck.web.writing import skill_name, tables_name

_ABOUT_METHOD = (Asked.ROW, Asked.WHICH_WAY)


@dataclass(frozen=True)
class Practice:
    """`recall` is practice in knowing facts, as against using them: in `groups`, or else the whole skill.

    With `own_level`, the children differ in which of the groups they need.
    """

    skill: Skill
    recall: bool
    groups: Sequence[FactGroup]
    children: Sequence[Child]
    own_level: bool

    @property
    def name(self) -> str:
        if tables := [str(group.table) for group in self.groups if group.table]:
            return tables_name(tables, self.groups[0].sign)
        return ", ".join(group.name for group in self.groups) or skill_name(self.skill)


def for_class(summaries: Mapping[Child, Overview], current: Sequence[Assignment]) -> list[Practice]:
    """What most children need comes first. Those who have been set it already are left out."""
    found: dict[tuple[Skill, bool], dict[Child, set[FactGroup | None]]] = defaultdict(dict)
    for child, summary in summaries.items():
        theirs = [one for one in current if assigned.is_for(one, child)]
        for skill, recall, group in chain.from_iterable(_needs(one) for one in summary.skills):
            need = Need(skill, recall, (group.key,) if group else ())
            if not any(activity_for(one.kind).covers(one, need) for one in theirs):
                found[skill, recall].setdefault(child, set()).add(group)
    offers = []
    for (skill, recall), by_child in found.items():
        wanted = set().union(*by_child.values())
        groups = [group for group in GROUPS.values() if group in wanted]
        differ = bool(groups) and any(theirs != set(groups) for theirs in by_child.values())
        offers.append(Practice(skill, recall, groups, list(by_child), own_level=differ))
    return sorted(offers, key=lambda one: -len(one.children))


def _needs(one: SkillSummary) -> Iterator[tuple[Skill, bool, FactGroup | None]]:
    """Each is a skill, whether it is a matter of recall, and the group of facts if it is only that one."""
    for group in one.weak_groups:
        yield SKILL_OF_SIGN[group.sign], True, group
    for weakness in one.weaknesses:
        if weakness.topic in TURNED.values():
            yield one.skill, False, None
        elif not group_of(weakness) and not one.missed_groups:
            yield one.skill, _is_recall(one.skill, weakness.misses), None
    if one.band is Band.NEEDS_PRACTICE and not one.weaknesses and not one.missed_groups:
        yield one.skill, _is_recall(one.skill, one.misses), None


def _is_recall(skill: Skill, misses: Sequence[Try]) -> bool:
    """Whether most were wrong answers to a plain fact."""
    of_method = sum(miss.kind in _ABOUT_METHOD for miss in misses)
    return skill in SKILL_OF_SIGN.values() and 2 * of_method < len(misses)
