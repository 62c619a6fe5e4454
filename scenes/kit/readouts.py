"""How the boards that count ahead put their findings, in words and in the margins."""

from collections.abc import Iterable

from game import solver
from game.phrase import Phrase
from game.position import Side
from game.search.findings import winners_moves
from scenes.kit.painter import Painter
from scenes.kit.shapes import Ink, Point
from scenes.kit.theme import DARK, Theme

MARGIN_TEXT_PX = 92


def mark_name(side: Side) -> Phrase:
    return Phrase(f"side.mark.{side.order}")


def forecast(score: int) -> Phrase:
    """A solver's score in words."""
    if score == 0:
        return Phrase("forecast.draw")
    winner = Side.FIRST if score > 0 else Side.SECOND
    moves = winners_moves(solver.plies_to_win(score))
    return Phrase("forecast.win", side=mark_name(winner), count=moves)


def draw_figure(
    painter: Painter, value: str, label: str, x: float, y: float, theme: Theme = DARK
) -> None:
    """A value with its label beneath, as wide as the margin beside a board."""
    painter.text(value, x, y, 17, theme.text, bold=True, max_width=MARGIN_TEXT_PX)
    painter.text(label, x, y + 19, 13, theme.muted, max_width=MARGIN_TEXT_PX)


def draw_dots(painter: Painter, centres: Iterable[Point], colour: str, diameter: float) -> None:
    """Any number of dots as one shape: each is the round cap of a stroke with almost no length."""
    painter.strokes([(x, y, x + 0.01, y) for x, y in centres], Ink(colour, diameter))
