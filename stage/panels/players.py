"""The head of a game's page: who plays, and for how long. It changes every second."""

from typing import NamedTuple

from app.table.clock import Clocks, clock_face
from game.side import Side
from stage.markup import Child, Node, node
from stage.panels.emblem import emblem, tint
from stage.panels.page import Page
from stage.panels.puzzles import puzzle_heading


class Faces(NamedTuple):
    seats: tuple[str, ...]
    move: str
    game: str


def clock_faces(times: Clocks) -> Faces:
    return Faces(
        tuple(map(clock_face, times.seats)), clock_face(times.move), clock_face(times.game)
    )


def scoreboard(page: Page, faces: Faces) -> list[Child]:
    words, view = page.words, page.view
    if view.puzzle:
        head = puzzle_heading(page, view.puzzle)
    else:
        # By seat, so that a player's card stays where it is when the sides change.
        sides = sorted(Side, key=view.table.seating.number)
        head = node("ul", *(_card(page, side, faces) for side in sides), class_="players")
    times = node(
        "p",
        node("span", words("clock.game", time=faces.game)),
        node("span", words("clock.move", time=faces.move)),
        class_="times",
    )
    return [head, times]


def _card(page: Page, side: Side, faces: Faces) -> Node:
    words, view = page.words, page.view
    position, name = view.table.match.position, page.player_name(side)
    lit = side is (position.winner if position.over else position.to_move)
    state = words("player.won" if position.over else "player.to-move") if lit else ""
    wins = view.series.wins[side is Side.SECOND]
    time = faces.seats[view.table.seating.number(side)]
    score = node(
        "p",
        node("span", words("player.series"), class_="unseen"),
        "" if page.away_from_the_game else str(wins),
        class_="score",
        title=words("player.series"),
    )
    return node(
        "li",
        emblem(view.scene, side, page.environment.stage_theme),
        node(
            "p",
            node("b", name, title=name),
            node("span", page.side_name(side), class_="unseen"),
            node("small", node("span", time), state and node("span", state, class_="state")),
        ),
        score,
        class_="player",
        aria_current="true" if lit else None,
        style=tint(view.scene, side),
    )
