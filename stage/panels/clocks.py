"""The part of a game's panel that changes every second."""

from typing import NamedTuple

from app.table.clock import Clocks, clock_face
from game.side import Side
from stage.markup import Child, node
from stage.panels.page import Page


class Faces(NamedTuple):
    seconds: tuple[float, ...]
    """Of each seat, of this move and of the game."""
    running: int | None


def clock_faces(times: Clocks, running: int | None) -> Faces:
    return Faces(tuple(ms // 1000 for ms in (*times.seats, times.move, times.game)), running)


def clocks(page: Page, faces: Faces) -> list[Child]:
    seating = page.view.seating
    labels = {seating.number(side): seating.at(side).name or page.side_name(side) for side in Side}
    labels |= {2: page.words("clock.move"), 3: page.words("clock.game")}
    tiles = [
        node(
            "div",
            node("dt", label),
            node("dd", clock_face(faces.seconds[at] * 1000)),
            class_="running" if at == faces.running else None,
        )
        for at, label in labels.items()
    ]
    return [node("dl", *tiles, class_="clocks")]
