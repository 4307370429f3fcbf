"""Children and teachers who know only what their pages show."""

import re
from random import Random

import triangle
from benchmarks.load.browser import FROM_SCRIPT, Browser, WrongPage
from benchmarks.load.school import PASSWORD, TEACHER, Card, Room

DRAW, ROW, PLACE = "draw", "row", "placed card"
MOVES = (DRAW, ROW, PLACE, "hint", "miss", "sum", "finish")

_ASKS_FOR_A_HINT = 0.1
_SLIPS = 0.15
_CARD = re.compile(r'data-pick="(\w+)"')
_OPEN_COLUMN = re.compile(r'name="column" value="(-?\d+)"(?! disabled)')


class Child:
    """Plays one assignment, game after game."""

    def __init__(self, browser: Browser, card: Card, assignment_id: int, rng: Random) -> None:
        self.browser, self.card, self.assignment_id, self.rng = browser, card, assignment_id, rng

    def show_card(self) -> None:
        self.browser.open("sign-in", f"/card/{self.card.token}")

    def tap_pictures(self, room: Room) -> None:
        self.browser.open("sign-in", f"/join/{room.code}")
        self.browser.open("sign-in", f"/names/{self.card.child_id}")
        self.browser.post("sign-in", self.browser.path, picture=self.card.pictures)
        self.browser.find(r'(id="leave")')

    def step(self) -> None:
        """One move. Between games, it comes after a closing question or the start of the next."""
        browser = self.browser
        if 'name="tries"' in browser.page and (shown := re.search(r"Now put (\d+)", browser.page)):
            browser.post(
                "question", browser.path, FROM_SCRIPT, number=browser.field("number"), answer=shown[1]
            )
        elif browser.path.endswith("/questions") and 'id="play"' in browser.page:
            options = re.findall(r'name="option" value="([^"]*)"', browser.page)
            answer = {"option": self.rng.choice(options)} if options else {"answer": self.rng.randint(1, 20)}
            browser.post("question", browser.path, FROM_SCRIPT, number=browser.field("number"), **answer)
        elif 'id="play"' not in browser.page:
            self._start()
        elif browser.path.startswith("/triangle"):
            self._at_triangle()
        else:
            self._at_connect15()

    def _start(self) -> None:
        ticket = self.rng.getrandbits(64)
        self.browser.post("new game", f"/assignments/{self.assignment_id}/play", ticket=ticket)

    def _at_triangle(self) -> None:
        browser = self.browser
        hand = triangle.cards(" ".join(_CARD.findall(browser.page)))
        (target,) = triangle.cards(browser.find(r'data-target>.*?data-card="(\w+)"'))
        length = int(browser.find(r"Now: (\d+) card"))
        row = triangle.solve(hand, target, length)
        form = {"row": browser.field("row"), "picked": "", "equation": ""}
        if self.rng.random() < _ASKS_FOR_A_HINT:
            self._move("hint", do="hint", **form)
        elif row and self.rng.random() < _SLIPS:
            guess = "+".join(str(card.rank) for card in hand[:length])
            self._move("miss", do="check_anyway", **form | {"equation": guess})
        elif row:
            self._move(ROW, do="check_anyway", **form | {"equation": str(row)})
        elif 'value="draw" disabled' in browser.page:
            self._move("finish", do="finish_now", **form)
        else:
            self._move(DRAW, do="draw", **form)

    def _at_connect15(self) -> None:
        browser = self.browser
        if 'id="question"' in browser.page:
            asked = re.sub(r"<[^>]*>", " ", browser.find(r'id="question"[^>]*>(.*?)</div>'))
            line, _, goal = asked.partition("=")
            total = sum(map(int, re.findall(r"\d+", line)))
            answer = int(goal) - total if goal.strip() else total
            self._move("sum", do="check", answer=answer + (self.rng.random() < _SLIPS))
        elif self.rng.random() < _ASKS_FOR_A_HINT:
            self._move("hint", do="hint")
        else:
            self._move(PLACE, column=self.rng.choice(_OPEN_COLUMN.findall(browser.page)))

    def _move(self, name: str, **fields: object) -> None:
        browser, number = self.browser, self.browser.field("number")
        browser.post(name, browser.path, FROM_SCRIPT, number=number, **fields)
        if 'id="play"' in browser.page and browser.field("number") == number:
            raise WrongPage(f"a {name} was refused")


def open_class_page(browser: Browser, room: Room) -> None:
    browser.open("sign-in", "/sign-in")
    browser.post("sign-in", "/sign-in", username=TEACHER, password=PASSWORD)
    browser.open("page", f"/classes/{room.id}")


def wait_for_a_friend(child: Child, friend: Card) -> None:
    """Leaves the child on the page that waits for the other player's move."""
    browser = child.browser
    choices = {"mode": "two_players", "opponent": "friend", "friend": friend.child_id, "where": "away"}
    browser.post("new game", "/triangle/new", {}, ticket=child.rng.getrandbits(64), **choices)
    while 'id="meanwhile"' not in browser.page:
        child.step()
