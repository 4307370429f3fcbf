"""Tries written as text, such as "7×8✗ 7×3", the newest first."""

from collections import defaultdict
from itertools import count

from sumdeck.gamelog.attempt import Asked, Skill
from sumdeck.progress.skills import Try


def tries(kind=Asked.QUESTION, **by_skill):
    found, ids = defaultdict(list), count(1000, -1)
    for skill, text in by_skill.items():
        for word in text.split():
            found[Skill(skill)].append(Try(next(ids), kind, word.rstrip("✗"), "0", "✗" not in word, None))
    return found
