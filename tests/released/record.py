"""Records a sample school as the first release stored it. It runs only in a checkout of commit 915a5f3:

    cp -r tests/released CHECKOUT/tests && cd CHECKOUT && python -m tests.released.record

The files that it wrote are never edited. A later release is recorded beside them, by a script of its own.
"""

# These are the modules of that commit. Some are gone today, so ruff would sort them as third-party.
import json  # noqa: I001
import re
from datetime import timedelta
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import triangle
from sumdeck.backup.writing import back_up
from sumdeck.factory import create_app
from sumdeck.models import Game, StoredMove, db, now
from sumdeck.settings import Settings
from sumdeck.tables import dealing
from tests.released import reading
from tests.rigging import INVENTORS_DEAL, INVENTORS_ROWS, game_id, stored
from tests.school import PASSWORD, card_of, found_school
from tests.sumdeck.visitor import Visitor

FOLDER = Path(__file__).parent / "0001"
MISSES = {
    "not_in_hand": "9+9+9",
    "wrong_count": "7-3",
    "divide_by_zero": "7/(1-1)",
    "needs_parentheses": "3-1*2",
    "reversed": "3-7*1",
    "running_equals": "7*1=7-3=4",
    "wrong_total": "7*1-3=5",
    "wrong_value": "7*3+1",
}

app, rng, games = create_app(Settings(Path(mkdtemp()))), Random(1), {}
school = found_school(app)
maya, leo, ana = (Visitor(app).get(card_of(one)) for one in (school.maya, school.leo, school.ana))
teacher = Visitor(app).get("/sign-in").press("Sign in", username="teacher", password=PASSWORD)


def state_of(url):
    with app.app_context():
        return dealing.table_for(db.session.get(Game, game_id(url))).state


def keep(name, player, url=None):
    games[name] = (player, url or player.url)


def play(url, players, *, moves=1000, lays=True):
    """`players` has a visitor for each seat that a person holds."""
    for _ in range(moves):
        if (state := state_of(url)).over:
            return
        player = players[state.seat].get(url)
        if url.startswith("/connect15"):
            if state.asking:
                player.press("Check", answer=str(state.asking.question.answer))
            else:
                player.place(rng.choice(state.open_columns))
        elif lays and (row := state.view.task.easiest_row):
            player.press("Check", equation=str(row), do="check_anyway")
        elif state.may_draw or state.view.may_pass:
            player.press("Check", do="draw")
        else:
            player.press("Check", do="finish_now")


def answer_questions(player, url):
    player.get(f"/games/{game_id(url)}/questions")
    while player.page.select("#play"):
        option = player.page.select_one("button[name=option]")
        player.press(option.text.split()[0]) if option else player.press("Check", answer="12")


def leave_for_an_hour(url):
    with app.app_context():
        db.session.get(Game, game_id(url)).moved_at = now() - timedelta(hours=1)
        db.session.commit()


def at_second_row(deal="4H 8S 2D 7D AC 3S 2C AH"):
    maya.start_triangle(deal, mode="solitaire", level="classic", goal="", focus="").check("8/2")
    for _ in range(5):
        maya.press("Draw")
    return maya


def record_solo_games():
    for code, text in MISSES.items():
        keep(f"miss: {code}", at_second_row().check(text))
    keep("miss: sign_not_allowed", leo.start_triangle("4H 8S 2D", level="starter").check("8/2"))
    leo.start_triangle(INVENTORS_DEAL, level="classic", focus="/").check("8/2")
    keep("miss: focus_missing", leo.press("Draw").press("Draw").press("Draw").check("7*1-3"))
    for rung in range(1, 5):
        at_second_row()
        for _ in range(rung):
            maya.press("Hint")
        keep(f"hint: rung {rung}", maya)
    keep("hint: draw", maya.start_triangle("4H KS 2D").press("Hint"))
    keep("step: right", at_second_row().check("7*3+1").press("OK", answer="21"))
    keep("step: missed", at_second_row().check("7*3+1").press("OK", answer="24"))
    keep("step: shown", at_second_row().check("7*3+1").press("Show me"))
    maya.start_triangle(INVENTORS_DEAL, goal="5")
    for length, row in enumerate(INVENTORS_ROWS, 2):
        while len(maya.hand) < length:
            maya.press("Draw")
        maya.check(row)
    keep("solitaire: to its goal", maya)
    answer_questions(maya, maya.url)
    at_second_row().check("3-1*2").check("7*3+1").press("OK", answer="21").check("7*1-3")
    keep("solitaire: finished early", maya.press("Finish").press("End the game"))
    for level in ("starter", "builder"):
        keep(f"solitaire: {level}", ana.start_triangle(level=level, goal=""))
        play(ana.url, [ana])
    for name, moves in (("finished", 1000), ("unfinished", 30)):
        keep(f"square: {name}", ana.start_triangle(mode="square"))
        play(ana.url, [ana], moves=moves)
    for level, moves in (("starter", 1000), ("classic", 0)):
        ana.post(*ana.get("/").form("Triangle lesson", level=level))
        keep(f"lesson: {level}", ana)
        play(ana.url, [ana], moves=moves)


def record_games_for_two():
    def start(kind, player, **choices):
        usual = {"mode": "two_players", "level": "classic", "goal": "4", "focus": ""}
        return player.get(f"/{kind}/new").press("Start", **usual | choices).url

    for kind in ("triangle", "connect15"):
        for strength, moves in (("easy", 1000), ("careful", 3), ("sharp", 1000)):
            play(url := start(kind, leo, opponent=strength), [leo], moves=moves)
            keep(f"{kind}: against {strength}", leo, url)
        play(url := start(kind, leo, opponent="friend", friend=""), [leo, leo])
        keep(f"{kind}: at one screen", leo, url)
        for name, moves in (
            ("finished", 1000),
            ("taken over", 5),
            ("being taken over", 5),
            ("unfinished", 4),
        ):
            starter, friend = (ana, school.leo) if name == "being taken over" else (maya, school.leo)
            url = start(kind, starter, opponent="friend", friend=friend.id, where="away")
            play(url, [starter, leo], moves=moves)
            if "taken over" in name:
                while state_of(url).seat != 1:
                    play(url, [starter, leo], moves=1)
                leave_for_an_hour(url)
                starter.get(url).press("Finish against Pip")
                play(url, [starter], moves=1000 if name == "taken over" else 0)
            keep(f"{kind}: two devices, {name}", starter, url)
    url = start("triangle", ana, opponent="friend", friend="", level="starter")
    play(url, [ana, ana], lays=False)
    keep("triangle: the deck ran out", ana, url)
    keep(
        "connect15: hint", ana.start_connect15("45", "67", friend="").place(0, 0).press("Hint").press("Hint")
    )
    ana.start_connect15("45", "67", friend="").place(0, 0, 1).press("Help")
    keep("connect15: a missed sum", ana.press("Check", answer="8"))
    play(url := start("connect15", ana, opponent="easy", just_play="yes"), [ana])
    keep("connect15: just play", ana, url)
    play(url := ana.get("/").press("Connect Fifteen lesson").url, [None, ana])
    keep("lesson: connect15", ana, url)


def record_the_class():
    oak = f"/classes/{school.oak.id}"
    token = teacher.get(oak).page.select_one("[name=csrf_token]")["value"]
    teacher.post(f"{oak}/list", {"csrf_token": token, "names": "Emma Young\nNoah King\nJosé García López"})
    teacher.press("Add")
    members = [school.maya.id, school.leo.id]
    teacher.post(f"{oak}/groups", {"csrf_token": token, "name": "Owls", "child": members})
    teacher.post(f"{oak}/letters", {"csrf_token": token, "child": school.ana.id})
    links = re.findall(r"/link/\w+", teacher.text)
    for fields in (
        {"who": "1", "goal": "2"},
        {"who": "children", "children": [school.maya.id], "game": "connect15", "goal": "2"},
        {"who": "class", "counts": "games", "goal": "1"},
    ):
        results = teacher.get(f"{oak}/assignments/new").press("Set the assignment", **fields).url
        csrf = maya.get("/").page.select_one("[name=csrf_token]")["value"]
        play(url := maya.post(f"{results}/play", {"csrf_token": csrf}).url, [maya])
        keep(f"assigned to {fields['who']}", maya, url)
        answer_questions(maya, url)
    teacher.get("/assignments/1").press("End it")
    teacher.post(f"/children/{school.zed.id + 3}/delete", {"csrf_token": token})
    Visitor(app).get("/").start_triangle().press("Draw")
    return links[0]


def replayed(player, url):
    state, (game,) = state_of(url), stored(app, Game, id=game_id(url))
    scores = [state.score(seat.number) for seat in game.seats]
    return {
        "url": url,
        "player": who(player),
        "over": state.over,
        "scores": [[one.rows, one.drawn, one.best, one.won] for one in scores],
        "table": reading.table(Visitor(app).get(card_of(getattr(school, who(player)))).get(url)),
        "review": reading.review(teacher, url),
    }


def who(player):
    return {maya: "maya", leo: "leo", ana: "ana"}[player]


record_solo_games()
record_games_for_two()
letter = record_the_class()
moves = stored(app, StoredMove)
assert (
    " ".join(sorted({move.kind for move in moves}))
    == "draw finish help hint miss pass place row show step sum"
)
assert {move.detail["code"] for move in moves if move.kind == "miss"} == set(triangle.Code) - {
    "ok",
    "too_long",
    "unreadable",
}
FOLDER.mkdir(exist_ok=True)
recorded = {
    "cards": {name: card_of(getattr(school, name)) for name in ("maya", "leo", "ana")},
    "code": school.oak.code,
    "letter": letter,
    "assignments": {
        number: [
            row.text.split()[:4] for row in teacher.get(f"/assignments/{number}").page.select("tbody tr")
        ]
        for number in (1, 2, 3)
    },
}
lines = ",\n".join(
    f"{json.dumps(name)}: {json.dumps(replayed(*one), ensure_ascii=False)}" for name, one in games.items()
)
(FOLDER / "games.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
(FOLDER / "school.json").write_text(json.dumps(recorded, ensure_ascii=False) + "\n", encoding="utf-8")
with app.app_context():
    back_up(db.engine, FOLDER / "sample-school.backup")
