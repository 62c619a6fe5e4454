"""Two computers play on a blackboard, and an eraser clears it between their games.

A person's game is left up until they open the next one, so that they can read the result.
"""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, NamedTuple

from game.phrase import Phrase
from game.position import Side
from scenes.chalk.dust import Dust
from scenes.chalk.furniture import (
    BOARD_PX,
    BOARD_Y,
    WIPE_FROM,
    WIPE_TO,
    draw_blackboard,
    draw_eraser,
)
from scenes.chalk.strokes import (
    Stroke,
    Writing,
    by_hand,
    chalk_colour,
    draw_chalk,
    loose_mark,
)
from scenes.kit.flat import GHOST_ALPHA
from scenes.kit.layout import Layout
from scenes.kit.marks import WIN_LINE_OVERHANG
from scenes.kit.motion import Follow, Tween, lerp
from scenes.kit.painter import Painter
from scenes.kit.params import Range
from scenes.kit.scene import Scene
from scenes.kit.shapes import HEIGHT, WIDTH, Ink
from scenes.kit.view import View

GRID_WEIGHT = 0.64
MARK_MS, VERDICT_MS, GRID_MS, WIPE_DELAY_MS = 320, 320, 448, 400


class Params(NamedTuple):
    turn_ms: Annotated[int, Range(200, 2000, step=50)] = 700
    chalk_noise: Annotated[float, Range(0, 5, step=0.1)] = 1.8
    dust_n: Annotated[int, Range(0, 200, step=10)] = 90
    erase_ms: Annotated[int, Range(200, 2400, step=50)] = 800


class Chalk(Scene[Params]):
    defaults = Params()

    def prepare(self) -> None:
        self.turn_ms = self.params.turn_ms
        self.layout = Layout.fit(self.view.match.grid, BOARD_PX, y=BOARD_Y)
        self._marks: dict[tuple[Side, int], list[Stroke]] = {}
        dividers = self._strokes(self.layout.dividers(), self.view.theme.chalk, GRID_MS)
        self.grid = self.motion.add(Writing(dividers))
        self.game = self.motion.add(Writing(self._game_strokes()))
        self.wipe = self.motion.add(Tween(self.params.erase_ms))
        self.dust = self.motion.add(Dust(self.params.dust_n))
        self.lights = self.motion.each(lambda: Follow(0, 0.25))
        self._doomed: tuple[Stroke, ...] = ()
        """What the eraser is clearing."""

    def cell_at(self, x: float, y: float) -> int | None:
        return self.layout.cell_at(x, y)

    def placed(self, cell: int) -> None:
        strokes = self._game_strokes()
        already = [stroke.cell for stroke in strokes].index(cell)
        self.wipe.settle()
        if self._clears_itself(self.view):
            # The last mark and the verdict are hurried, to be up before the eraser comes.
            haste = WIPE_DELAY_MS / (MARK_MS + VERDICT_MS)
            strokes[already:] = [one._replace(ms=one.ms * haste) for one in strokes[already:]]
        self.game.write(strokes, already)
        if self._clears_itself(self.view):
            self._start_wipe(WIPE_DELAY_MS)

    def rearranged(self, before: View) -> None:
        """A finished game is wiped for the next, unless the eraser is already at it or done."""
        if not before.match.position.over or self.view.match.moves:
            self.wipe.settle()
        elif not self._clears_itself(before) or self.wipe.value == 0:
            self._start_wipe()
        strokes = self._game_strokes()
        self.game.write(strokes, already=len(strokes))

    def retarget(self) -> None:
        if self.position.over and not self._clears_itself(self.view):
            # A person has stepped in during the ending, so the result is theirs to read.
            self.wipe.settle()
        offered = self.offered
        for cell in range(self.layout.grid.size):
            self.lights[cell].target = 1 if cell == offered else 0

    def step(self) -> None:
        was_wiping = self.busy
        super().step()
        if was_wiping and not self.busy:
            self.grid.write(self.grid.strokes, already=0)
        if self.eraser_x is not None:
            self.dust.shed(self.eraser_x - 18, BOARD_Y, self.view.theme.chalk, spread=BOARD_PX / 2)
        elif stroke := self.game.so_far()[1] or self.grid.so_far()[1]:
            self.dust.shed(stroke.points[-2], stroke.points[-1], stroke.colour)

    @property
    def busy(self) -> bool:
        return not self.wipe.resting

    @property
    def eraser_x(self) -> float | None:
        share = self.wipe.value
        return lerp(WIPE_FROM, WIPE_TO, share) if 0 < share < 1 else None

    def caption(self) -> Phrase:
        if self.position.over and not self._clears_itself(self.view):
            return Phrase("chalk.caption.line" if self.position.line else "chalk.caption.even")
        return Phrase("chalk.caption")

    def _clears_itself(self, view: View) -> bool:
        return view.match.position.over and view.self_playing and not self.still

    def _start_wipe(self, delay_ms: float = 0) -> None:
        self._doomed = self.game.strokes
        self.wipe.start(delay_ms)

    # What is written.

    def _strokes(
        self, lines: Sequence[Sequence[float]], colour: str, ms: float, cell: int | None = None
    ) -> list[Stroke]:
        noise, each_ms = self.params.chalk_noise, ms / len(lines)
        # Seeded by place, a stroke is the same however often it is made.
        return [
            Stroke(by_hand(tuple(line), noise, round(line[0] * line[-1])), colour, each_ms, cell)
            for line in lines
        ]

    def _mark(self, side: Side, cell: int) -> list[Stroke]:
        if (side, cell) not in self._marks:
            lines = loose_mark(side, *self.layout.centre(cell), self.layout.pitch * 0.28)
            colour = chalk_colour(side, self.view.theme)
            self._marks[side, cell] = self._strokes(lines, colour, MARK_MS, cell)
        return self._marks[side, cell]

    def _game_strokes(self) -> list[Stroke]:
        cells, standing = self.position.cells, self.view.standing
        strokes = [stroke for cell in standing for stroke in self._mark(Side(cells[cell]), cell)]
        if self.position.line and (winner := self.position.winner):
            line = self.layout.span(self.position.line, WIN_LINE_OVERHANG + 0.12)
            strokes += self._strokes([line], chalk_colour(winner, self.view.theme), VERDICT_MS)
        elif self.position.over:
            strokes += self._x_equals_o(x=388, y=BOARD_Y)
        return strokes

    def _x_equals_o(self, x: float, y: float) -> list[Stroke]:
        theme = self.view.theme
        equals = [(x - 10, y + gap, x + 10, y + gap) for gap in (-6, 6)]
        cross, ring = loose_mark(Side.FIRST, x, y - 34, 13), loose_mark(Side.SECOND, x, y + 34, 13)
        return [
            *self._strokes(cross, chalk_colour(Side.FIRST, theme), VERDICT_MS / 3),
            *self._strokes(equals, theme.chalk, VERDICT_MS / 3),
            *self._strokes(ring, chalk_colour(Side.SECOND, theme), VERDICT_MS / 3),
        ]

    # Drawing.

    def draw(self, painter: Painter) -> None:
        theme = self.view.theme
        painter.layer("blackboard", None, partial(draw_blackboard, theme=theme))
        for cell, light in self.lights.items():
            if light.value and isinstance(cell, int):
                alpha = light.value * (0.16 if self.hand.pressed else 0.1)
                painter.box(self.layout.bounds(cell, 7), 12, Ink(fill=theme.chalk, alpha=alpha))
        if (x := self.eraser_x) is None:
            self._draw_writing(painter)
        else:
            with painter.group(clip=(x, 0, WIDTH - x, HEIGHT)):
                self._draw_finished(painter, self.grid.strokes, self._doomed)
            draw_eraser(painter, x, theme)
        self.dust.draw(painter)
        if (held := self.view.held) is not None:
            side = self.position.to_move
            with painter.group(alpha=GHOST_ALPHA):
                draw_chalk(
                    painter, self._mark(side if self.view.person_to_move else side.other, held)
                )
        refused = self.view.refused
        # Without motion there is no nudge to see, so the refusal is outlined as well.
        if refused and (self.still or self.nudge(refused.cell)):
            self._outline(painter, refused.cell, Ink(theme.warning, 1.5))
        if self.hand.cursor is not None:
            self._outline(painter, self.hand.cursor, theme.cursor_ink)

    def _outline(self, painter: Painter, cell: int, ink: Ink) -> None:
        """An edge keeps a light theme's dark inks clear of the slate."""
        for coat in (Ink(self.view.theme.backing, ink.width + 2.5), ink):
            painter.box(self.layout.bounds(cell, 7), 12, coat)

    def _draw_writing(self, painter: Painter) -> None:
        grid, fresh_line = self.grid.so_far()
        game, fresh_mark = self.game.so_far()
        if not self.position.over and self.busy:
            game = self._doomed
        elif self._clears_itself(self.view) and not self.busy:
            game = ()
        refused = self.view.refused
        nudge = self.nudge(refused.cell) if refused else 0
        if refused and nudge:
            unshaken = tuple(stroke for stroke in game if stroke.cell != refused.cell)
            self._draw_finished(painter, grid, unshaken)
            with painter.group(nudge):
                draw_chalk(painter, [stroke for stroke in game if stroke.cell == refused.cell])
        else:
            self._draw_finished(painter, grid, game)
        if fresh_line:
            draw_chalk(painter, [fresh_line], GRID_WEIGHT)
        if fresh_mark:
            draw_chalk(painter, [fresh_mark])

    def _draw_finished(
        self, painter: Painter, grid: tuple[Stroke, ...], game: tuple[Stroke, ...]
    ) -> None:
        painter.growing_layer("grid", grid, partial(draw_chalk, weight=GRID_WEIGHT))
        painter.growing_layer("game", game, draw_chalk)
