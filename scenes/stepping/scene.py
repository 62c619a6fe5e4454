"""The board that is searched from, over a tree that glides from one step's picture to the next."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from game.position import Position, Side
from game.stepping.search import Search
from game.stepping.small_board import CELLS, SmallBoard, small_board
from scenes.kit.flat import FlatScene
from scenes.kit.layout import Layout
from scenes.kit.marks import MARK_RADIUS, draw_mark, mark_ink
from scenes.kit.motion import Tween, clamp, lerp, smooth
from scenes.kit.painter import Painter
from scenes.kit.scene import Params
from scenes.kit.shapes import CENTRE_X, WIDTH, Ink, Point
from scenes.stepping import figures
from scenes.stepping.figures import Figure, Figures, Path, Tag, Tone
from scenes.stepping.place import Place

LONGEST_GLIDE_MS = 640
MARGIN_X = 21
LEFT_GAUGE_X, RIGHT_GAUGE_X = 110, 412


class Picture(NamedTuple):
    """All that one step shows of the tree."""

    figures: Figures
    top: int = 1
    """The depth of the first row in sight."""
    root_tag: Tag | None = None
    imagined: Mapping[int, Side] = {}
    """The moves that lead to the board that the step is about."""
    choice: str = ""
    """The move that the search has settled on."""
    carried: Tag | None = None
    route: tuple[Path, ...] = ()
    """On the way to this step, `carried` travels from the first of these to the last."""


def board_of(position: Position) -> SmallBoard:
    return small_board(position.cells, position.to_move.order)


class SteppingScene(FlatScene[Params]):
    board_px = figures.ROOT_PX
    stroke_share = 0.11
    keeps_cells = True
    telling_step: int
    """The step of the default search that stands for the board."""

    @staticmethod
    @abstractmethod
    def search(board: SmallBoard, params: Any, seed: int) -> Search[Any]: ...

    @abstractmethod
    def picture_of(self, moment: Any) -> Picture: ...

    @abstractmethod
    def row_label(self, depth: int, to_move: Side) -> tuple[str, Side]:
        """Its text, and the side whose colour the row has."""

    @abstractmethod
    def draw_gauges(self, painter: Painter) -> None: ...

    def prepare(self) -> None:
        super().prepare()
        self.layout = Layout.fit(self.view.match.grid, self.board_px, CENTRE_X, figures.ROOT_Y)
        step_ms: float = self.params.step_ms  # type: ignore[attr-defined]
        self.glide = self.motion.add(Tween(min(LONGEST_GLIDE_MS, step_ms * 0.7)))
        self.place = self._asked_for()
        self.before = self.picture = self.picture_of(self.place.moment)
        self.earlier_moment = self.place.moment
        self._went_on = False

    def _asked_for(self) -> Place:
        return self.view.place or Place(self.search(board_of(self.position), self.params, 0))

    def retarget(self) -> None:
        super().retarget()
        was, self.place = self.place, self._asked_for()
        if was.moment != self.place.moment:
            self.before, self.picture = self.picture, self.picture_of(self.place.moment)
            self.earlier_moment = was.moment
            self._went_on = (self.place.search, self.place.step) == (was.search, was.step + 1)
            self.glide.start()

    # The large board

    def draw_ground(self, painter: Painter) -> None:
        super().draw_ground(painter)
        if self.view.gauges:
            (left, top, *_), muted = self.layout.outline, self.view.theme.muted
            for cell in (0, 4, 8):
                (x, y), name = self.layout.centre(cell), self.layout.grid.name(cell)
                painter.text(name[0], x, top - 5, 11, muted)
                painter.text(name[1], left - 6, y, 11, muted)

    def cell_version(self, cell: int) -> object:
        return self.picture.imagined.get(cell), self.picture.choice

    def draw_cell(self, painter: Painter, cell: int) -> None:
        super().draw_cell(painter, cell)
        theme, pitch = self.view.theme, self.layout.pitch
        is_chosen = CELLS.get(self.picture.choice) == cell
        side = self.position.to_move if is_chosen else self.picture.imagined.get(cell)
        if side:
            # Thin, and ringed like the branch that leads to it: the move has not been played.
            ring = Ink(theme.accent, 2.4) if is_chosen else Ink(theme.accent, 1, dash=(2, 3))
            painter.box(self.tile, self.corner, ring)
            draw_mark(
                painter, side, 0, 0, pitch * MARK_RADIUS * 0.85, mark_ink(side, 1.9, 1, theme)
            )

    # The tree

    @property
    def travels(self) -> bool:
        return self._went_on and bool(self.picture.route) and not self.glide.resting

    def draw_notes(self, painter: Painter) -> None:
        share, theme = smooth(self.glide.value), self.view.theme
        shown = dict(self._shown(share))
        if self.view.gauges:
            self._draw_rows(painter, lerp(self.before.top, self.picture.top, share), shown)
            self.draw_gauges(painter)
        self._draw_branches(painter, shown)
        for number, (figure, alpha) in enumerate(one for one in shown.values() if one[1]):
            figures.draw_figure(painter, f"node {number}", figure, alpha, theme)
        waits = self._awaits_tag(())
        if tag := self.before.root_tag if waits else self.picture.root_tag:
            self._draw_tag(painter, "root", tag, figures.ROOT_TAG, figures.ROOT_TAG_SCALE)
        if self.travels and self.picture.carried:
            self._draw_carried(painter, self.picture.carried, shown, share)

    def _shown(self, share: float) -> Iterator[tuple[Path, tuple[Figure, float]]]:
        """Each board where it is now, with its alpha."""
        old, new = self.before.figures if share < 1 else {}, self.picture.figures
        scroll = (self.picture.top - self.before.top) * figures.ROW_PITCH
        # Deep in a tree most boards are far above the stage, where only the way down matters.
        highest = figures.FIRST_ROW_Y - figures.ROW_PITCH - abs(scroll)
        for path, figure in {**old, **new}.items():
            if figure.y < highest and figure.tone is not Tone.ON_THE_WAY:
                continue
            was, alpha = old.get(path), 1.0
            if path not in new:
                y, alpha = figure.y - scroll * share, clamp(1 - share * 2)
                figure = figure._replace(y=y)
            elif was and was != figure:
                tag = was.tag if self._awaits_tag(path) else figure.tag
                x, y = lerp(was.x, figure.x, share), lerp(was.y, figure.y, share)
                figure = figure._replace(x=x, y=y, tag=tag)
            elif not was and share < 1:
                alpha = self.arrival(path, share)
                figure = figure._replace(y=figure.y + scroll * (1 - share))
            yield path, (figure, round(alpha * figures.in_sight(figure.y), 2))

    def arrival(self, path: Path, share: float) -> float:
        """The alpha of a board that this step adds."""
        return clamp(share * 1.6 - 0.6)

    def _awaits_tag(self, path: Path) -> bool:
        route = self.picture.route
        if not self.travels or path not in route[1:]:
            return False
        return smooth(self.glide.value) * (len(route) - 1) < route.index(path) - 0.05

    def _draw_branches(self, painter: Painter, shown: dict[Path, tuple[Figure, float]]) -> None:
        by_ink: dict[tuple[Tone, float], list[tuple[float, ...]]] = {}
        hidden = 0.0
        for path, (figure, alpha) in shown.items():
            parent = shown[path[:-1]][0] if path[:-1] in shown else None
            if not alpha:
                continue
            if parent and parent.tone is Tone.IMAGINED:
                reach = figures.NODE_PX / 2
                line: tuple[float, ...] = (parent.x + reach, parent.y, figure.x - reach, figure.y)
            else:
                line = figures.branch(figures.foot_of(parent), figure)
            hidden = max(hidden, 1 - figures.in_sight(parent.y) if parent else 0)
            by_ink.setdefault((figure.tone, alpha), []).append(line)
        theme = self.view.theme
        on_top = (Tone.CUT, Tone.WAITING, Tone.SEEN, Tone.IMAGINED, Tone.ON_THE_WAY, Tone.CURRENT)
        for tone, alpha in sorted(by_ink, key=lambda one: (on_top.index(one[0]), one[1])):
            ink = figures.branch_ink(tone, theme)._replace(alpha=alpha)
            painter.strokes(by_ink[tone, alpha], ink)
        if hidden:
            with painter.group(CENTRE_X, figures.ROOT_FOOT[1] + figures.BUS_DROP, alpha=hidden):
                painter.stamp("ellipsis", None, self._draw_ellipsis)

    def _draw_ellipsis(self, painter: Painter) -> None:
        """Rows lie hidden between the root and the first in sight."""
        theme = self.view.theme
        painter.box((-11, -4, 22, 8), 4, Ink(fill=theme.accent))
        painter.strokes([(x, 0, x + 0.01, 0) for x in (-5, 0, 5)], Ink(theme.backing, 2.6))

    def _draw_rows(
        self, painter: Painter, top: float, shown: dict[Path, tuple[Figure, float]]
    ) -> None:
        side = self.position.to_move
        alphas: dict[int, float] = {}
        for path, (figure, alpha) in shown.items():
            if figure.tone is not Tone.IMAGINED:
                alphas[len(path)] = max(alpha, alphas.get(len(path), 0))
        for depth, alpha in {0: 1.0, **alphas}.items():
            if alpha:
                y = figures.row_y(depth, top) if depth else figures.ROOT_Y
                draw = partial(self._draw_row, depth, side.other if depth % 2 else side)
                with painter.group(0, y, alpha=alpha):
                    painter.stamp(f"row {depth}", side, draw)

    def _draw_row(self, depth: int, to_move: Side, painter: Painter) -> None:
        theme, (label, side) = self.view.theme, self.row_label(depth, to_move)
        if depth:
            reach, band = figures.NODE_PX / 2 + 3, Ink(fill=theme.washes[side], alpha=0.1)
            painter.box((2, -reach, WIDTH - 4, 2 * reach), 8, band)
            painter.text(str(depth), WIDTH - MARGIN_X, 0, 13, theme.muted)
        if label:
            painter.text(label, MARGIN_X + 1, 0, 14, theme.marks[side], bold=True, max_width=35)

    def _draw_carried(
        self, painter: Painter, tag: Tag, shown: dict[Path, tuple[Figure, float]], share: float
    ) -> None:
        stops = [shown[one][0].tag_point if one else figures.ROOT_TAG for one in self.picture.route]
        leg, along = divmod(min(share, 0.999) * (len(stops) - 1), 1)
        (x1, y1), (x2, y2) = stops[int(leg) : int(leg) + 2]
        swell = 1 + 2 * share * (1 - share)
        self._draw_tag(painter, "carried", tag, (lerp(x1, x2, along), lerp(y1, y2, along)), swell)

    def _draw_tag(self, painter: Painter, name: str, tag: Tag, at: Point, scale: float) -> None:
        with painter.group(*at, scale=scale):
            painter.stamp(name, tag, lambda stamp: figures.draw_tag(stamp, tag, self.view.theme))
