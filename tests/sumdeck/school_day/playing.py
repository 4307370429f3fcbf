"""What children do in a day, by the buttons that their pages offer."""

from datetime import timedelta

from tests.sumdeck.school_day.truths import ending_agrees_with_replay, home_agrees_with_games


def start_a_game(day):
    child, rng = day.rng.choice(day.children()), day.rng
    friends = [one.id for one in day.children(classroom_id=child.classroom_id) if one.id != child.id]
    choices = {"mode": rng.choice(["solitaire", "two_players", "two_players"]), "level": "builder", "goal": 3}
    if friends and rng.random() < 0.7:
        choices |= {"opponent": "friend", "friend": rng.choice(friends), "where": "away"}
    browser = day.post(day.browser(child), f"/{rng.choice(['triangle', 'connect15'])}/new", **choices)
    if browser.page.select("[name=instead_of]"):
        _press_in(day, browser, "form:has([name=instead_of])")


def start_a_round(day):
    child = day.rng.choice(day.children())
    _play(day, child, day.post(day.browser(child), "/facts/new").url)


def start_an_assignment(day):
    child = day.rng.choice(day.children())
    browser = day.browser(child).get("/")
    if _press_in(day, browser, "form[action^='/assignments/']"):
        _play(day, child, browser.url)


def play(day):
    if unfinished := day.games(ended=False):
        game = day.rng.choice(unfinished[-3:])
        seated = [child for child in day.children() if child.id in (seat.player_id for seat in game.seats)]
        for child in seated * day.rng.randint(1, 3):
            _play(day, child, f"/{game.kind}/{game.id}")


def take_over(day):
    """A friend has been away for a while, so Pip finishes for them, unless they come back."""
    if pairs := [
        game for game in day.games(ended=False) if sum(bool(one.player_id) for one in game.seats) == 2
    ]:
        game = day.rng.choice(pairs)
        url, away = f"/{game.kind}/{game.id}", day.replay(game).state.seat
        waiting, absent = (day.children(id=game.seats[seat].player_id)[0] for seat in (1 - away, away))
        day.later += timedelta(minutes=5)
        _press_in(day, day.browser(waiting).get(url), "form[action$='/replace']")
        _play(day, waiting, url, moves=day.rng.choice([2, 30]))
        _press_in(day, day.browser(absent).get(url), "form[action$='/return']")


def put_away_or_bring_back(day):
    browser = day.browser(day.rng.choice(day.children()))
    if day.rng.random() < 0.5:
        _press_in(day, browser.get("/"), "form[action$='/put-away']")
    else:
        _press_in(day, browser.get("/games?shelf=put_away"), "form[action$='/bring-back']")


def play_again(day):
    child = day.rng.choice(day.children())
    if finished := day.games(child, ended=True):
        game = day.rng.choice(finished)
        browser = day.browser(child).get(f"/{game.kind}/{game.id}")
        if _press_in(day, browser, "form[action$='/again']"):
            assert not browser.page.select("#after"), "Play again opened a finished game"


def go_home(day):
    home_agrees_with_games(day, day.rng.choice(day.children()))


def _press_in(day, browser, selector):
    if not (forms := browser.page.select(selector)):
        return False
    form = day.rng.choice(forms)
    fields = {field["name"]: field["value"] for field in form.select("input[type=hidden], button[name]")}
    day.send(browser, form["action"], fields)
    return True


def _play(day, child, url, moves=6):
    browser = day.browser(child).get(url)
    for _ in range(moves):
        if not (number := browser.page.select_one("#play [name=number]")):
            break
        if url.endswith("/questions"):
            option = browser.page.select_one("[name=option]")
            move = (
                {"option": option["value"]} if option else day.rng.choice([{"answer": "12"}, {"do": "hint"}])
            )
        else:
            move = _choose(day, day.games(id=url.rsplit("/", 1)[1])[0])
        day.post(browser, url, ticket="", number=number["value"], **move)
    if not url.endswith("/questions"):
        ending_agrees_with_replay(day, browser, day.games(id=url.rsplit("/", 1)[1])[0])


def _choose(day, game):
    state, slips = day.replay(game).state, day.rng.random() < 0.15
    if game.kind == "facts":
        return (
            day.rng.choice([{"do": "hint"}, {"answer": 999}])
            if slips
            else {"answer": state.turn.question.answer}
        )
    if game.kind == "connect15":
        if state.asking:
            return {"answer": state.asking.question.answer + slips}
        return {"column": day.rng.choice(state.open_columns)}
    if state.effort.step and day.rng.random() < 0.5:
        return {"do": "help"}
    if slips:
        cards = "+".join(str(card.rank) for card in state.task.hand[: state.task.length])
        miss = {"do": "check", "equation": day.rng.choice(["20+20", cards])}
        return day.rng.choice([{"do": "hint"}, miss, {"do": "finish_now"}])
    row = state.task.easiest_row
    return {"do": "check", "equation": str(row)} if row else {"do": "draw"}


ACTIONS = {
    start_a_game: 4,
    start_a_round: 2,
    start_an_assignment: 4,
    play: 4,
    take_over: 2,
    put_away_or_bring_back: 1,
    play_again: 1,
    go_home: 2,
}
