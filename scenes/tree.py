"""The game tree, two plies deep: the position, a ring of its moves, and a dot for every reply.

A branch is as wide as the logarithm of the endings behind it, and coloured by its minimax score.
"""

from cmath import phase, rect
from functools import lru_cache, partial
from math import log1p, pi, tau
from typing import Annotated, NamedTuple

from game import counting, solver
from game.phrase import Phrase
from game.position import EMPTY, Position, Side, marked
from game.rules.three import GRID
from scenes.kit.coordinates import label_cells
from scenes.kit.flat import GHOST_ALPHA
from scenes.kit.layout import Layout, square
from scenes.kit.marks import MARK_RADIUS, draw_mark, draw_small_board, draw_win_line, mark_ink
from scenes.kit.motion import Tween, clamp, ease_out, lerp, smooth
from scenes.kit.painter import Painter
from scenes.kit.params import Range
from scenes.kit.readouts import MARGIN_TEXT_PX, draw_dots, draw_figure, forecast
from scenes.kit.scene import Scene, draw_ground
from scenes.kit.shapes import CENTRE_X, CENTRE_Y, Ink, Point
from scenes.kit.theme import Theme
from scenes.kit.view import View

ROOT_PX, FINAL_PX, CLOSE_UP_PX = 54, 190, 72
STAGGER_MS, DOTS_DELAY_MS, ARRIVAL_MS, LINE_MS = 55, 160, 260, 420
DOTS_R, DOTS_RISE = 130, 6
"""Replies that win for X lie that much further out, and those that win for O further in."""
DOT_STEP = 0.075
"""The angle from one reply to the next."""
TURN_STEP = pi / 12
"""A ring that is almost upright looks crooked, so it turns in whole steps."""
CENTRE = complex(CENTRE_X, CENTRE_Y)
WIDEST_HIT = pi / 5
LEFT_X, RIGHT_X, FIGURE_Y = 54, 428, 228

CLOCKWISE = (1, 2, 5, 8, 4, 7, 6, 3, 0)
"""The rim of the board, with the centre slipped in at the foot."""
ROOT = Layout.fit(GRID, ROOT_PX)
CLOSE_UP = Layout.fit(GRID, CLOSE_UP_PX, 0, 0)


class Params(NamedTuple):
    branch_w: Annotated[float, Range(0, 10, step=0.5)] = 5
    ring_r: Annotated[int, Range(64, 80)] = 70
    node_r: Annotated[int, Range(18, 30)] = 26
    """The side of a child."""
    expand_ms: Annotated[int, Range(60, 1200, step=20)] = 340


class Branch(NamedTuple):
    cell: int
    cells: str
    angle: float
    score: int
    endings: int
    width: float
    replies: list[int]
    """The score of each."""

    def at(self, radius: float, turn: float = 0) -> Point:
        offset = rect(radius, self.angle + turn)
        return CENTRE_X + offset.real, CENTRE_Y + offset.imag


def grow(position: Position, branch_w: float) -> dict[int, Branch]:
    """A position's branches, clockwise, each as near as can be to the way that its cell lies."""
    cells, side = position.cells, position.to_move
    children, scores = solver.children(cells, side), solver.move_scores(cells, side=side)
    endings = {cell: solver.endings(child, side.other).total for cell, child in children.items()}
    order = [cell for cell in CLOCKWISE if cell in children]
    spaced = {cell: tau * place / len(order) for place, cell in enumerate(order)}
    turn = phase(sum(from_centre(*ROOT.centre(cell)) / rect(1, spaced[cell]) for cell in order))
    turn = round(turn / TURN_STEP) * TURN_STEP
    return {
        cell: Branch(
            cell,
            children[cell],
            spaced[cell] + turn,
            scores[cell],
            endings[cell],
            1 + branch_w * log1p(endings[cell]) / log1p(max(endings.values())),
            list(solver.move_scores(children[cell], side=side.other).values()),
        )
        for cell in order
    }


@lru_cache(maxsize=32)
def fans_of(*replies: int) -> dict[int, list[float]]:
    """By the sign of their score, how many places each reply lies from the middle one."""
    fans: dict[int, list[float]] = {}
    for place, score in enumerate(replies):
        fans.setdefault(sign_of(score), []).append(place - (len(replies) - 1) / 2)
    return fans


class Ring(NamedTuple):
    """A position's branches, so long after they began to open."""

    position: Position
    branches: dict[int, Branch]
    elapsed_ms: float


class Tree(Scene[Params]):
    defaults = Params()

    def prepare(self) -> None:
        self.opening = self.motion.add(Tween(0))
        self.arrival = self.motion.add(Tween(ARRIVAL_MS))
        self.ending = self.motion.add(Tween(LINE_MS))
        self.turn_ms = self.params.expand_ms + 1400
        self.came_from = CENTRE_X, CENTRE_Y
        self._open()
        self.old_ring = self.ring

    def placed(self, cell: int) -> None:
        chosen = self.branches.get(cell)
        self.came_from = chosen.at(self.params.ring_r) if chosen else (CENTRE_X, CENTRE_Y)
        self.old_ring = self.ring
        self.arrival.start()
        self._open(delay_ms=ARRIVAL_MS / 2)
        if self.position.over:
            self.ending.start(delay_ms=ARRIVAL_MS)

    def rearranged(self, before: View) -> None:
        self.arrival.settle()
        self.ending.settle()
        self._open()

    def _open(self, delay_ms: float = 0) -> None:
        cells, side = self.position.cells, self.position.to_move
        self.endings = solver.endings(cells, side).total
        self._grown_from = self.position
        self.branches = grow(self.position, self.params.branch_w)
        self.suggestion = counting.most_promising(cells, side)
        last_starts_ms = STAGGER_MS * max(0, len(self.branches) - 1)
        self.opening.duration_ms = last_starts_ms + DOTS_DELAY_MS + self.params.expand_ms
        self.opening.start(delay_ms)

    @property
    def ring(self) -> Ring:
        return Ring(self._grown_from, self.branches, self.opening.elapsed_ms)

    def _opened(self, since_ms: float) -> float:
        return ease_out(clamp(since_ms / self.params.expand_ms))

    @property
    def focus(self) -> Branch | None:
        """The branch pointed at, or else the most promising."""
        cell = self.hand.cell if self.hand.cell in self.branches else self.suggestion
        return None if cell is None else self.branches[cell]

    @property
    def root(self) -> Layout:
        """The child that was chosen flies to the centre. The last one has the stage to itself."""
        if self.arrival.resting and not self.position.over:
            return ROOT
        share, (x, y) = ease_out(self.arrival.value), self.came_from
        side = lerp(self.params.node_r, FINAL_PX if self.position.over else ROOT_PX, share)
        return Layout.fit(GRID, side, lerp(x, CENTRE_X, share), lerp(y, CENTRE_Y, share))

    def cell_at(self, x: float, y: float) -> int | None:
        """A child is too small for a finger, so its whole wedge stands for it."""
        offset, on_root = from_centre(x, y), self.root.cell_at(x, y)
        if on_root is not None or not self.branches or abs(offset) > DOTS_R + 2 * DOTS_RISE:
            return on_root
        miss, cell = min(
            (abs(phase(offset / rect(1, branch.angle))), cell)
            for cell, branch in self.branches.items()
        )
        return cell if miss <= WIDEST_HIT else None

    def neighbour(self, cell: int, across: int, down: int) -> int:
        """Round the ring, whichever way the arrow points; from the root, out along the arrow."""
        ring = list(self.branches)
        if not ring:
            return super().neighbour(cell, across, down)
        if cell in ring:
            place = ring.index(cell)
            ring = [cell, ring[(place + 1) % len(ring)], ring[place - 1]]
        arrow = complex(across, down)
        return max(ring, key=lambda near: (rect(1, self.branches[near].angle) / arrow).real)

    def previews(self, cell: int) -> bool:
        return cell in self.branches and (self.view.person_to_move or self.view.self_playing)

    def caption(self) -> Phrase | None:
        if self.position.over:
            return None
        if (cell := self.offered) is not None:
            count = self.branches[cell].endings
            return Phrase("tree.caption.branch", cell=GRID.name(cell), count=count)
        return Phrase("tree.caption", count=self.endings)

    def describe(self, cell: int) -> Phrase | None:
        if (branch := self.branches.get(cell)) is None:
            return None
        return Phrase("tree.cell", outlook=forecast(branch.score), count=branch.endings)

    def draw(self, painter: Painter) -> None:
        position = self.position
        version = position.cells, position.to_move
        painter.layer("ground", None, self._draw_ground)
        if self.view.gauges:
            painter.stamp("endings", version, self._draw_endings)
        ring, old = self.ring, self.old_ring
        if not self.arrival.resting:
            # Under the same name, a ring that had finished opening is not drawn again to fade.
            with painter.group(alpha=1 - ease_out(self.arrival.value)):
                painter.layer("ring", old, partial(self._draw_branches, old))
        if self.opening.resting and self.arrival.resting:
            painter.layer("ring", ring, partial(self._draw_branches, ring))
        else:
            self._draw_branches(ring, painter)
        if branch := self.focus:
            place = list(self.branches).index(branch.cell)
            if opened := self._opened(ring.elapsed_ms - place * STAGGER_MS):
                with painter.group(alpha=opened):
                    self._draw_focus(painter, branch, opened)
        self._draw_root(painter)

    def _draw_ground(self, painter: Painter) -> None:
        theme = self.view.theme
        draw_ground(painter, theme)
        if not self.view.gauges:
            return
        for sign, key, y in (
            (1, "tree.first", 56),
            (0, "tree.draw", 106),
            (-1, "tree.second", 156),
        ):
            painter.line(LEFT_X - 18, y, LEFT_X + 14, y, Ink(theme.outlooks[sign], 4))
            draw_bud(painter, sign, LEFT_X + 14, y, theme)
            painter.text(
                self.say(Phrase(key)), LEFT_X, y + 19, 13, theme.muted, max_width=MARGIN_TEXT_PX
            )

    def _draw_endings(self, painter: Painter) -> None:
        count = self.endings
        label = self.say(Phrase("tree.endings", count=count))
        draw_figure(painter, f"{count:,}", label, LEFT_X, FIGURE_Y, self.view.theme)

    def _draw_branches(self, ring: Ring, painter: Painter) -> None:
        theme, params = self.view.theme, self.params
        for place, branch in enumerate(ring.branches.values()):
            since_ms = ring.elapsed_ms - place * STAGGER_MS
            if opened := self._opened(since_ms):
                bud_r = (params.ring_r + params.node_r * 0.7 + 6) * opened
                (x, y), bud = branch.at(params.ring_r * opened), branch.at(bud_r)
                sign = sign_of(branch.score)
                colour = theme.outlooks[sign]
                painter.line(CENTRE_X, CENTRE_Y, x, y, Ink(colour, branch.width))
                if fanned := self._opened(since_ms - DOTS_DELAY_MS):
                    # Fewer branches leave each more room to spread.
                    step = fanned * DOT_STEP * (GRID.size / len(ring.branches)) ** 0.6
                    draw_replies(painter, branch, bud_r, step, fanned, theme)
                painter.line(x, y, *bud, Ink(colour, 2))
                draw_bud(painter, sign, *bud, theme)
                with painter.group(x, y, scale=opened):
                    stamp_child(painter, f"child {branch.cell}", branch, params.node_r, theme)

    def _draw_focus(self, painter: Painter, branch: Branch, opened: float) -> None:
        theme = self.view.theme
        x, y = branch.at(self.params.ring_r * opened)
        side = (self.params.node_r + 6) * opened
        with painter.group(x, y, scale=opened):
            stamp_child(
                painter, "focus", branch, self.params.node_r + 6, theme, 14 * theme.shadow_strength
            )
        if branch.cell == self.hand.cursor:
            painter.box(square(x, y, side + 11), side * 0.3, theme.cursor_ink)
        if self.view.gauges:
            version = branch.cell, branch.cells, branch.cell == self.hand.cell
            painter.stamp("findings", version, partial(self._draw_findings, branch))

    def _draw_findings(self, branch: Branch, painter: Painter) -> None:
        theme, count = self.view.theme, f"{branch.endings:,}"
        if branch.cell == self.hand.cell:
            (x, y), width = branch.at(DOTS_R - 6), 16 + 7.5 * len(count)
            ink = Ink(theme.outlooks[sign_of(branch.score)], 1.2, theme.backing)
            painter.box((x - width / 2, y - 10, width, 20), 10, ink)
            painter.text(count, x, y, 13, theme.text, bold=True, max_width=width - 8)
        with painter.group(RIGHT_X, 92):
            draw_child(painter, branch, CLOSE_UP, theme, glow=0)
            label_cells(painter, CLOSE_UP, theme, 11)
        outlook = self.say(forecast(branch.score))
        draw_figure(painter, GRID.name(branch.cell), outlook, RIGHT_X, 156, theme)
        label = self.say(Phrase("tree.endings", count=branch.endings))
        draw_figure(painter, count, label, RIGHT_X, FIGURE_Y, theme)

    def _draw_root(self, painter: Painter) -> None:
        theme = self.view.theme
        root, position, view = self.root, self.position, self.view
        refused = view.refused.cell if view.refused else None
        with painter.group(0 if refused is None else self.nudge(refused)):
            draw_card(painter, root, Ink(theme.lines, 1.5, theme.tile))
            drawn = position.over and not position.line
            alpha = lerp(1, 0.6, self.ending.value) if drawn else 1
            painter.stamp(
                "root",
                (root, position.cells, alpha),
                lambda stamp: draw_small_board(stamp, root, position.cells, alpha, theme),
            )
            ghost = self.offered if view.held is None and view.person_to_move else view.held
            if ghost is not None and position.cells[ghost] == EMPTY:
                side = position.to_move if view.person_to_move else position.to_move.other
                ink = mark_ink(side, root.pitch * 0.1, GHOST_ALPHA, theme)
                draw_mark(painter, side, *root.centre(ghost), root.pitch * MARK_RADIUS, ink)
            for ink in (Ink(theme.ground, 10), Ink(self.win_colour, 6)) if position.line else ():
                draw_win_line(painter, root, position.line, smooth(self.ending.value), ink)
            if refused is not None and (self.still or self.nudge(refused)):
                painter.box(root.bounds(refused, 1.8), 3, Ink(theme.warning, 1.5))
        if self.hand.cursor is not None and self.hand.cursor not in self.branches:
            painter.box(root.bounds(self.hand.cursor), root.pitch * 0.2, theme.cursor_ink)
        if position.over and view.gauges:
            result = self.say(Phrase(f"tree.{position.result}"))
            with painter.group(alpha=self.ending.value):
                draw_figure(
                    painter, result, self.say(Phrase("tree.leaf")), RIGHT_X, FIGURE_Y, theme
                )


def from_centre(x: float, y: float) -> complex:
    return complex(x - CENTRE_X, y - CENTRE_Y)


def sign_of(score: int) -> int:
    return (score > 0) - (score < 0)


def draw_replies(
    painter: Painter, branch: Branch, bud_r: float, step: float, opened: float, theme: Theme
) -> None:
    (bud_x, bud_y), angle = branch.at(bud_r), branch.angle
    for sign, places in fans_of(*branch.replies).items():
        radius, colour = lerp(bud_r, DOTS_R + DOTS_RISE * sign, opened), theme.outlooks[sign]
        dots = [CENTRE + rect(radius, angle + step * place) for place in places]
        twigs = [(bud_x, bud_y, dot.real, dot.imag) for dot in dots]
        painter.strokes(twigs, Ink(colour, 0.9, alpha=theme.faded(0.55)))
        draw_dots(painter, [twig[2:] for twig in twigs], colour, 5 * opened)


def draw_card(painter: Painter, layout: Layout, ink: Ink) -> None:
    painter.box(layout.outline, layout.pitch * 0.36, ink)


def stamp_child(
    painter: Painter, name: str, branch: Branch, side: float, theme: Theme, glow: float = 0
) -> None:
    """About (0, 0)."""
    painter.stamp(
        name,
        (branch.cell, branch.cells),
        lambda stamp: draw_child(stamp, branch, Layout.fit(GRID, side, 0, 0), theme, glow),
    )


def draw_child(painter: Painter, branch: Branch, layout: Layout, theme: Theme, glow: float) -> None:
    """The move is cut out of a solid cell, so that it shows even on the smallest board."""
    side = Side(branch.cells[branch.cell])
    draw_card(
        painter, layout, Ink(theme.outlooks[sign_of(branch.score)], 1.3, theme.tile, glow=glow)
    )
    draw_small_board(painter, layout, marked(branch.cells, branch.cell, EMPTY), theme=theme)
    painter.box(layout.bounds(branch.cell), layout.pitch * 0.3, Ink(fill=theme.marks[side]))
    ink = Ink(theme.backing, max(1.1, layout.pitch * 0.12))
    draw_mark(painter, side, *layout.centre(branch.cell), layout.pitch * MARK_RADIUS, ink)


def draw_bud(painter: Painter, sign: int, x: float, y: float, theme: Theme) -> None:
    """A plus or a minus says what the colour says. A level branch has a plain, smaller bud."""
    painter.circle(x, y, 6.5 if sign else 3.5, Ink(fill=theme.outlooks[sign]))
    if sign:
        bars = [(x - 3, y, x + 3, y), (x, y - 3, x, y + 3)]
        painter.strokes(bars if sign > 0 else bars[:1], Ink(theme.backing, 1.8))
