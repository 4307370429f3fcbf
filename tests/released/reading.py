"""What a game's pages show, in terms that don't depend on their wording."""


def _values(visitor, selector, attribute):
    return [tag.get(attribute, "") for tag in visitor.page.select(selector)]


def _numbers(visitor, selector):
    return ["".join(filter(str.isdigit, tag.text)) for tag in visitor.page.select(selector)]


def table(visitor):
    return {
        "target": _values(visitor, "[data-target] [data-card]", "data-card"),
        "rows": visitor.rows,
        "hand": sorted(visitor.hand),
        "hinted": sorted(_values(visitor, ".hinted [data-card]", "data-card")),
        "equation": _values(visitor, "input[name=equation]", "value"),
        "offered": _values(visitor, "button[name=use]", "value"),
        "asked": _numbers(visitor, "#question"),
        "board": _values(visitor, "#board .card", "aria-label"),
        "next_move": _values(visitor, "#play input[name=number]", "value"),
    }


def review(visitor, url):
    """The numbers of each step's row, miss and mended row."""
    visitor.get(f"{url}/review")
    steps = []
    while visitor.page.select_one("#next"):
        steps.append(_numbers(visitor, "#moment .math, .feedback > p .math"))
        if not (link := visitor.page.select_one("#next")["href"]).startswith("?"):
            break
        visitor.get(f"{url}/review{link.partition('#')[0]}")
    return steps
