"""Playing fact triangles with a `Visitor`."""

from sumdeck.activities.facts.question import Question


def start(visitor, **choices):
    url, fields = visitor.get("/facts/rules").form("Play a round", **choices)
    return visitor.post(url, fields)


def asked(visitor):
    """None once the round is over."""
    shown = visitor.page.select_one("[data-fact]")
    return shown and Question.read(shown["data-fact"])


def enter(visitor, answer, **fields):
    return visitor.press("Check", answer=str(answer), **fields)


def finish(visitor, misses=lambda fact: False):
    """Gives the facts that were asked. After a miss in a round, the next try is right."""
    facts = []
    while question := asked(visitor):
        facts.append(question.fact)
        is_missed = misses(question.fact)
        if is_missed:
            enter(visitor, question.answer + 2, shown_at="")
        if not is_missed or visitor.page.select(".fact-help"):
            enter(visitor, question.answer, shown_at="")
    return facts
