"""Ultimate tic-tac-toe, seen through a camera that springs to the board to play.

The map on the left shows the game and where the camera is, and the tile on the right grows as it
zooms. Either slides out of the way of the last move.
"""

from typing import Annotated, NamedTuple

from game.phrase import Phrase
from game.position import EMPTY, Side
from game.rules.ultimate import DRAWN, board_of
from scenes.kit.big_board import BigBoardScene, BigLayout, board_name, draw_owner
from scenes.kit.layout import square
from scenes.kit.marks import draw_mark, mark_ink
from scenes.kit.motion import Follow, Spring, Tween, clamp
from scenes.kit.painter import Painter
from scenes.kit.palette import mix
from scenes.kit.params import Range
from scenes.kit.scene import SMALLEST_SURE_TAP_PX, draw_ground
from scenes.kit.shapes import CENTRE_X, CENTRE_Y, WIDTH, Ink
from scenes.kit.view import View

CELL_PX, GAP = 30, 6
STIFFNESS, FOCUS_MS = 110, 576
"""The camera's spring, and how soon it is within 2% of its travel."""
LINGER_MS = 480
"""The camera stays on the computer's move for this long, or it would never be seen."""
SMALLEST_SCALE, LEAST_USEFUL_ZOOM = 0.5, 1.15
FRAME_PX = 270
"""The square in the middle of the stage that whatever matters is fitted into."""

MAP_X, GAUGE_X, INSTRUMENT_Y, VALUE_Y, LABEL_Y = 49, WIDTH - 49, 133, 182, 198
CARD_WIDTH, CARD_HEIGHT = 84, 120
CARD_SLIDE = CENTRE_Y - CARD_HEIGHT / 2 - 2
INSTRUMENT_PX = 64
MAP_CELLS = BigLayout(7, 3, MAP_X, INSTRUMENT_Y)
MAP, MAP_REACH = MAP_CELLS.boards, 39


class Params(NamedTuple):
    zoom_k: Annotated[float, Range(1.4, 3, step=0.1)] = 2.6
    spring_zeta: Annotated[float, Range(0.3, 1, step=0.02)] = 0.62
    focus_ms: Annotated[int, Range(256, 1216, step=32)] = FOCUS_MS
    dim_alpha: Annotated[float, Range(0.1, 1, step=0.05)] = 0.55


class Nested(BigBoardScene[Params]):
    defaults = Params()
    layout = BigLayout(CELL_PX, GAP, x=0, y=0)

    def prepare(self) -> None:
        super().prepare()
        # A spring that takes twice as long is a quarter as stiff.
        stiffness = STIFFNESS * (FOCUS_MS / self.params.focus_ms) ** 2
        self.camera_x, self.camera_y, self.camera_scale = (
            self.motion.add(Spring(start, stiffness, self.params.spring_zeta))
            for start in (0, 0, 1)
        )
        self.linger = self.motion.add(Tween(LINGER_MS))
        cards = (MAP_X, GAUGE_X) if self.view.gauges else ()
        self.slides = {x: self.motion.add(Follow(0, 0.2)) for x in cards}
        """How far each card is below its place."""
        self.turn_ms = LINGER_MS + self.params.focus_ms
        self.picked: int | None = None
        """The board that a first tap chose."""

    @property
    def zoom(self) -> float:
        """A loose spring, zooming out, could otherwise swing through zero."""
        return max(SMALLEST_SCALE, self.camera_scale.value)

    @property
    def subject(self) -> int | None:
        """The board that the camera is after, or None for all of them."""
        if self.picked is not None:
            return self.picked
        if not self.linger.resting and self.position.last is not None:
            return board_of(self.position.last)
        return self.view.facts.dictated_board

    def placed(self, cell: int) -> None:
        super().placed(cell)
        self._let_go()
        if self.view.computer_moved and not self.position.over and self.camera_scale.target > 1:
            self.linger.start()

    def rearranged(self, before: View) -> None:
        super().rearranged(before)
        self._let_go()

    def _let_go(self) -> None:
        self.picked = None
        self.linger.settle()

    def retarget(self) -> None:
        super().retarget()
        self.camera_x.target, self.camera_y.target, self.camera_scale.target = self._shot()
        for card_x, slide in self.slides.items():
            slide.target = self._slide_for(card_x)

    def _slide_for(self, card_x: float) -> float:
        """To the far corner, if the card would hide the last move once the camera has arrived."""
        if self.position.last is None:
            return 0
        (x, y), scale = self.layout.centre(self.position.last), self.camera_scale.target
        across = CENTRE_X + (x - self.camera_x.target) * scale - card_x
        down, cell = (y - self.camera_y.target) * scale, CELL_PX * scale
        if 2 * abs(across) >= CARD_WIDTH + cell or 2 * abs(down) >= CARD_HEIGHT + cell:
            return 0
        return CARD_SLIDE if down < 0 else -CARD_SLIDE

    def _shot(self) -> tuple[float, float, float]:
        """The subject, from as far back as it takes to keep the keyboard's cursor in sight."""
        if (subject := self.subject) is None:
            return 0, 0, 1
        left, top, side, _ = self.layout.small[subject].outline
        right, bottom = left + side, top + side
        if self.hand.cursor is not None:
            x, y = self.layout.centre(self.hand.cursor)
            left, right = min(left, x - CELL_PX / 2), max(right, x + CELL_PX / 2)
            top, bottom = min(top, y - CELL_PX / 2), max(bottom, y + CELL_PX / 2)
        scale = min(self.params.zoom_k, FRAME_PX / max(right - left, bottom - top))
        return (
            ((left + right) / 2, (top + bottom) / 2, scale)
            if scale >= LEAST_USEFUL_ZOOM
            else (0, 0, 1)
        )

    def board_alpha(self, board: int) -> float:
        if self.subject in (None, board):
            return super().board_alpha(board)
        return self.params.dim_alpha

    def step(self) -> None:
        lingering = not self.linger.resting
        super().step()
        if lingering and self.linger.resting:
            self.retarget()

    def settle(self) -> None:
        self.linger.settle()
        self.retarget()
        super().settle()

    def cell_at(self, x: float, y: float) -> int | None:
        for card_x, slide in self.slides.items():
            across, down = x - card_x, y - CENTRE_Y - slide.value
            if abs(across) <= CARD_WIDTH / 2 and abs(down) <= CARD_HEIGHT / 2:
                return None
        return super().cell_at(
            self.camera_x.value + (x - CENTRE_X) / self.zoom,
            self.camera_y.value + (y - CENTRE_Y) / self.zoom,
        )

    def keeps_tap(self, x: float, y: float) -> bool:
        """Where cells are tiny, a tap picks a board. A tap away from it changes that choice."""
        cell = self.cell_at(x, y)
        board = None if cell is None else board_of(cell)
        if board == self.subject or not (self.view.person_to_move or self.view.self_playing):
            return False
        choice = board if board in self.view.facts.playable_boards else None
        tiny = CELL_PX * self.zoom * self.css_scale < SMALLEST_SURE_TAP_PX
        if self.picked is None and not (tiny and choice is not None):
            return False
        self.picked = choice
        self.retarget()
        if self.still:
            self.settle()
        return True

    def draw(self, painter: Painter) -> None:
        zoom = self.zoom
        painter.layer("ground", None, lambda layer: draw_ground(layer, self.view.theme))
        x, y = CENTRE_X - self.camera_x.value * zoom, CENTRE_Y - self.camera_y.value * zoom
        with painter.group(x, y, scale=zoom):
            self.draw_tiles(painter)
            # A layer would blur under the zoom.
            painter.stamp("marks", (self.position.cells, self.moving_cells), self.draw_settled)
            self.draw_play(painter)
            self.draw_ending(painter)
            self.draw_cursor(painter, zoom)
        if self.view.gauges:
            self._draw_instruments(painter)

    def _draw_instruments(self, painter: Painter) -> None:
        with painter.group(0, self.slides[MAP_X].value):
            self._draw_card(painter, MAP_X, Phrase("nested.board"))
            painter.stamp("map", (self.position, self._heading), self._draw_map)
            self._draw_viewfinder(painter)
        with painter.group(0, self.slides[GAUGE_X].value):
            self._draw_card(painter, GAUGE_X, Phrase("nested.zoom"))
            self._draw_gauge(painter)

    @property
    def _heading(self) -> Phrase:
        if (subject := self.subject) is not None:
            return board_name(subject)
        if self.position.over:
            return Phrase("nested.whole")
        tiny = CELL_PX * self.css_scale < SMALLEST_SURE_TAP_PX
        return Phrase("nested.pick" if tiny else "nested.any")

    def _draw_card(self, painter: Painter, x: float, label: Phrase) -> None:
        """An instrument needs a backing only once the board has grown under it."""
        theme = self.view.theme
        if alpha := clamp((self.zoom - 1) * 8):
            bounds = x - CARD_WIDTH / 2, CENTRE_Y - CARD_HEIGHT / 2, CARD_WIDTH, CARD_HEIGHT
            edge = mix(theme.tile, theme.faint, theme.faded(0.1))
            painter.box(bounds, 13, Ink(edge, 1, theme.backing, alpha))
        painter.text(self.say(label), x, LABEL_Y, 13, theme.muted, max_width=CARD_WIDTH - 8)

    def _draw_map(self, painter: Painter) -> None:
        """The whole game, most of which is out of the camera's sight."""
        theme, facts, position = self.view.theme, self.view.facts, self.position
        heading = self.say(self._heading)
        painter.text(heading, MAP_X, VALUE_Y, 14, theme.text, bold=True, max_width=CARD_WIDTH - 6)
        for board, owner in enumerate(facts.owners):
            fill = theme.lit_tile if board in facts.playable_boards else theme.tile
            painter.box(MAP.bounds(board, inset=1), 3, Ink(fill=fill))
            if owner != EMPTY:
                draw_owner(painter, owner, *MAP.centre(board), 6.5, theme=theme)
        for cell, mark in enumerate(position.cells):
            if mark != EMPTY and facts.owners[board_of(cell)] == EMPTY:
                ink = mark_ink(Side(mark), 1.1, theme=theme)
                draw_mark(painter, Side(mark), *MAP_CELLS.centre(cell), 2, ink)
        if position.last is not None:
            painter.box(square(*MAP_CELLS.centre(position.last), 8), 2, Ink(theme.text, 0.9))

    def _draw_viewfinder(self, painter: Painter) -> None:
        """Cut short at the edge of the map."""
        shrink = MAP.pitch / self.layout.boards.pitch
        x, y = self.camera_x.value * shrink, self.camera_y.value * shrink
        half = MAP_REACH / self.zoom
        left, top, right, bottom = (
            clamp(edge, -MAP_REACH, MAP_REACH) for edge in (x - half, y - half, x + half, y + half)
        )
        bounds = MAP_X + left, INSTRUMENT_Y + top, right - left, bottom - top
        painter.box(bounds, 5.5, Ink(self.view.theme.accent, 1.6))

    def _draw_gauge(self, painter: Painter) -> None:
        """A cell of the side to move, which fills its dotted frame at full zoom."""
        theme = self.view.theme
        position = self.position
        dotted = Ink(theme.lines, 1.5, dash=(0.1, 5))
        painter.box(square(GAUGE_X, INSTRUMENT_Y, INSTRUMENT_PX), 9, dotted)
        side = INSTRUMENT_PX * min(1.2, self.zoom / self.params.zoom_k)
        painter.box(
            square(GAUGE_X, INSTRUMENT_Y, side), side / 7, Ink(theme.accent, 2, theme.playable_tile)
        )
        mark = (position.winner or DRAWN) if position.over else position.to_move
        draw_owner(painter, mark, GAUGE_X, INSTRUMENT_Y, side / 4, theme=theme)
        painter.text(
            f"{self.zoom:.1f}×", GAUGE_X, VALUE_Y, 14, theme.text, bold=True, max_width=CARD_WIDTH
        )
