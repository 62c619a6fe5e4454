"""Wins, losses and draws."""

from app.storage.scores import Rivals, Tally
from app.table.seats import PERSON
from game.search.findings import Level
from game.side import Side
from stage.markup import Child, Node, button, hint, node, row
from stage.panels.page import Page

HEADINGS = "records.against", "records.won", "records.lost", "records.drawn"


def records(page: Page) -> list[Child]:
    words, stored = page.words, page.view.my_games
    if stored is None:
        return []
    tallies = stored.tallies
    levels: list[Rivals] = [level for level in Level if level in tallies]
    order = levels + sorted(set(tallies) - set(levels), key=str)
    heads = [node("th", words(key)) for key in HEADINGS]
    rows = [_row(page, rivals, tallies[rivals]) for rivals in order]
    table = node("table", node("thead", node("tr", *heads)), node("tbody", *rows))
    return [
        row(button(words("records.undo-reset"), "undo-reset")) if stored.can_undo_reset else None,
        table if tallies else hint(words("records.none")),
        row(button(words("records.reset"), "reset-records")) if tallies else None,
    ]


def _row(page: Page, rivals: Rivals, tally: Tally) -> Node:
    words = page.words
    if isinstance(rivals, tuple):
        one, other = (who if isinstance(who, str) else page.seat_name(who) for who in rivals)
        name = words("records.two-people", one=one, other=other)
    elif rivals == PERSON:
        name = words("records.by-side", side=page.side_name(Side.FIRST))
    else:
        name = words(f"player.{rivals}")
    counts = (node("td", str(games)) for games in (tally.won, tally.lost, tally.drawn))
    return node("tr", node("th", name, scope="row"), *counts)
