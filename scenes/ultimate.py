"""Ultimate tic-tac-toe as a game. Pointing at a cell shows where it sends the other player."""

from game.phrase import Phrase
from game.position import Side
from game.rules.ultimate import GRID
from scenes.kit.big_board import (
    BOARD_CORNER,
    BOARDS,
    CLOSING_MS,
    GHOST_ALPHA,
    MARK_MS,
    BigBoardScene,
    BigLayout,
    board_name,
    side_name,
)
from scenes.kit.coordinates import coordinate_size, draw_coordinates
from scenes.kit.flourish import Flourish
from scenes.kit.marks import draw_mark, mark_ink
from scenes.kit.motion import Follow
from scenes.kit.painter import Painter
from scenes.kit.params import NoParams
from scenes.kit.scene import draw_ground
from scenes.kit.shapes import CENTRE_X, CENTRE_Y, Ink
from scenes.kit.view import View

CELL_PX = 29
DESTINATION_DASH = (3.5, 4.75)
NUMBERED_COVER, NUMBERED_BIG_MARK_ALPHA = 0.45, 0.35


class Ultimate(BigBoardScene[NoParams]):
    defaults = NoParams()
    layout = BigLayout(cell_px=CELL_PX, gap=7, x=CENTRE_X, y=CENTRE_Y)

    def prepare(self) -> None:
        super().prepare()
        self.flourish = self.motion.add(Flourish())
        self.destinations = [self.motion.add(Follow(0, 0.3)) for _ in BOARDS]
        self.considered: int | None = None
        """The legal move that a person is pointing at, on their turn."""

    def retarget(self) -> None:
        super().retarget()
        self.considered = self.offered if self.view.person_to_move else None
        sent_to = [] if self.considered is None else self.view.facts.sends[self.considered]
        for board, destination in enumerate(self.destinations):
            destination.target = 1 if board in sent_to else 0

    def placed(self, cell: int) -> None:
        super().placed(cell)
        # The turn has passed, so a fading preview would name the wrong side.
        for destination in self.destinations:
            destination.value = 0
        if self.position.line:
            self.flourish.start(delay_ms=MARK_MS + CLOSING_MS)

    def rearranged(self, before: View) -> None:
        super().rearranged(before)
        self.flourish.settle()

    def previews(self, cell: int) -> bool:
        return cell in self.view.facts.legal

    def caption(self) -> Phrase:
        if self.hand.aiming and self.considered is not None:
            return Phrase("ultimate.caption", outcome=self._outcome(self.considered))
        return super().caption()

    def describe(self, cell: int) -> Phrase | None:
        if cell in self.view.facts.legal:
            return self._outcome(cell)
        return super().describe(cell)

    def _outcome(self, cell: int) -> Phrase:
        boards = self.view.facts.sends[cell]
        other = side_name(self.position.to_move.other)
        if not boards:
            return Phrase("ultimate.ends")
        if len(boards) > 1:
            return Phrase("ultimate.frees", side=other)
        return Phrase("ultimate.sends", side=other, board=board_name(boards[0]))

    def draw(self, painter: Painter) -> None:
        numbered = self.view.look.move_numbers
        painter.layer("ground", coordinate_size(self.css_scale), self._draw_ground)
        self.draw_tiles(painter)
        version = self.position.cells, self.moving_cells, numbered
        painter.layer("marks", version, self.draw_settled)
        self.draw_play(painter)
        if self.considered is not None:
            self.draw_mark(painter, self.considered, self.position.to_move, GHOST_ALPHA)
        self._draw_destinations(painter)
        if numbered:
            painter.layer("numbers", self.view.match.moves, self._draw_numbers)
        centres = [self.layout.centre(cell) for cell in self.position.line]
        self.flourish.draw(painter, centres, CELL_PX, self.win_wash)
        self.draw_ending(painter)
        self.draw_advice(painter, self.layout.centre, CELL_PX, self._draw_expected)
        self.draw_cursor(painter)

    def _draw_expected(self, painter: Painter, cell: int, side: Side) -> None:
        ink = mark_ink(side, 1.8, 0.75, self.view.theme)
        draw_mark(painter, side, *self.layout.centre(cell), 5, ink)

    def _draw_ground(self, painter: Painter) -> None:
        theme = self.view.theme
        draw_ground(painter, theme)
        if self.view.gauges:
            size = coordinate_size(self.css_scale)
            draw_coordinates(painter, GRID, self.layout.centre, CELL_PX / 2, size, theme)

    def _draw_destinations(self, painter: Painter) -> None:
        """A dashed frame round each board that the other side could answer in, with their mark."""
        theme = self.view.theme
        side = self.position.to_move.other
        colour = theme.marks[side]
        for small, destination in zip(self.layout.small, self.destinations, strict=True):
            if destination.value:
                left, top, width, _ = small.outline
                with painter.group(alpha=destination.value):
                    # This ring blots out the solid frame of a board that is also playable.
                    painter.box(small.outline, BOARD_CORNER, Ink(theme.ground, 2.4))
                    painter.box(
                        small.outline, BOARD_CORNER, Ink(colour, 1.5, dash=DESTINATION_DASH)
                    )
                    x, y = left + width - 2, top + 2
                    painter.circle(x, y, 6, Ink(theme.backing, 1.5, colour))
                    draw_mark(painter, side, x, y, 2.6, Ink(theme.backing, 1.4))

    # With move numbers, marks make room for them and closed boards stay readable.

    @property
    def closed_cover(self) -> float:
        return NUMBERED_COVER if self.view.look.move_numbers else super().closed_cover

    def mark_place(self, cell: int) -> tuple[float, float, float]:
        x, y, radius = super().mark_place(cell)
        return (x - 4.5, y - 4.5, radius * 0.58) if self.view.look.move_numbers else (x, y, radius)

    def draw_big_mark(self, painter: Painter, board: int, owner: str, progress: float) -> None:
        with painter.group(alpha=NUMBERED_BIG_MARK_ALPHA if self.view.look.move_numbers else 1):
            super().draw_big_mark(painter, board, owner, progress)

    def _draw_numbers(self, painter: Painter) -> None:
        for number, cell in enumerate(self.view.match.moves, start=1):
            x, y = self.layout.centre(cell)
            painter.text(
                str(number), x + 10, y + 6, 9.5, self.view.theme.text, align="right", max_width=14
            )
