"""Monte Carlo tree search: random games, spent more and more on the moves that do well."""

from functools import lru_cache, partial
from typing import Annotated, NamedTuple, cast

from game.phrase import Phrase
from game.position import Side
from game.side import SIDES
from game.stepping.monte_carlo import Moment, MonteCarlo, Node, Phase, most_visited
from game.stepping.small_board import CELLS, SmallBoard
from scenes.kit.motion import clamp, lerp, smooth
from scenes.kit.painter import Painter
from scenes.kit.palette import mix
from scenes.kit.params import Range
from scenes.kit.readouts import mark_name
from scenes.kit.shapes import Ink
from scenes.stepping import figures
from scenes.stepping.figures import Figure, Path, Tag, Tone
from scenes.stepping.scene import LEFT_GAUGE_X, MARGIN_X, RIGHT_GAUGE_X, Picture, SteppingScene

ROLLOUT = -1
"""In a path, for each move of a rollout."""
ROLLOUT_PITCH = 52
BAR_FOOT, TALLEST_BAR, BAR_PX = 290, 76, 28

_monte_carlo = lru_cache(maxsize=8)(MonteCarlo)


class Params(NamedTuple):
    step_ms: Annotated[float, Range(200, 4000, step=100)] = 1200
    explore: Annotated[float, Range(0, 4, step=0.1)] = 1.4
    rounds: Annotated[int, Range(10, 3000, step=10)] = 500


class Mcts(SteppingScene[Params]):
    defaults = Params()
    telling_step = 12

    @staticmethod
    def search(board: SmallBoard, params: Params, seed: int) -> MonteCarlo:
        return _monte_carlo(board, params.explore, params.rounds, seed)

    @property
    def moment(self) -> Moment:
        moment: Moment = self.place.moment
        return moment

    def row_label(self, depth: int, to_move: Side) -> tuple[str, Side]:
        """Whose moves these are, and so whose wins."""
        mover = to_move.other
        return self.say(Phrase("mcts.moved", side=mark_name(mover))) if depth else "", mover

    def _ucb_terms(self, parent: Node, child: Node) -> tuple[float, float]:
        return cast(MonteCarlo, self.place.search).ucb_terms(parent, child)

    # The tree

    def picture_of(self, moment: Moment) -> Picture:
        if moment.phase is None:
            return self._chart(moment)
        path, nodes, theme = moment.path, moment.nodes, self.view.theme
        shows_moves = moment.phase is Phase.SELECT and bool(nodes[-1].children)
        deepest = len(path) + (shows_moves or bool(moment.rollout))
        top, drawn = figures.top_row(len(path), deepest), {}
        for depth, parent in enumerate(nodes if shows_moves else nodes[:-1], 1):
            for index, node in enumerate(parent.children):
                at = (*path[: depth - 1], index)
                tone = Tone.SEEN if node.is_in_tree else Tone.WAITING
                if at == path[:depth]:
                    tone = Tone.CURRENT if at == path else Tone.ON_THE_WAY
                x, y = figures.slot_x(index, len(parent.children)), figures.row_y(depth, top)
                text = str(node.visits)
                if moment.phase is Phase.SELECT and depth <= len(path):
                    text = f"{sum(self._ucb_terms(parent, node)):.2f}"[:4]
                tag = Tag(text, theme.accent, tone is not Tone.SEEN) if node.is_in_tree else None
                drawn[at] = Figure(x, y, node.board, node.move, tone, tag)
        end, last = (moment.rollout or nodes)[-1].board, path
        result = self._result(end)
        for index, node in enumerate(moment.rollout):
            x, last = figures.slot_x(index, len(moment.rollout), ROLLOUT_PITCH), (*last, ROLLOUT)
            y, tag = figures.row_y(len(path) + 1, top), result if node.board is end else None
            drawn[last] = Figure(x, y, node.board, node.move, Tone.IMAGINED, tag)
        way_up = (*[last] * bool(moment.rollout), *(path[:at] for at in range(len(path), -1, -1)))
        return Picture(
            drawn,
            top,
            Tag(str(moment.root.visits), theme.accent),
            figures.added_marks(moment.root.board.marks, end.marks),
            carried=result,
            route=way_up if moment.phase is Phase.BACK_UP else (),
        )

    def _chart(self, moment: Moment) -> Picture:
        root, drawn = moment.root, dict[Path, Figure]()
        leader = most_visited(root) if root.visits else None
        for index, node in enumerate(root.children):
            tone = Tone.CURRENT if node is leader else Tone.SEEN if node.visits else Tone.WAITING
            x, y = figures.slot_x(index, len(root.children)), figures.row_y(1, 1)
            rate = f"{node.wins / node.visits:.0%}" if node.visits else "?"
            drawn[index,] = Figure(x, y, node.board, node.move, tone, note=rate)
        is_last = leader and moment.round == self.params.rounds
        tag = Tag(str(root.visits), self.view.theme.accent) if root.visits else None
        return Picture(drawn, 1, tag, choice=leader.move if leader and is_last else "")

    def _result(self, end: SmallBoard) -> Tag | None:
        theme = self.view.theme
        if winner := SIDES.get(end.result or ""):
            return Tag(self.say(mark_name(winner)), theme.marks[winner])
        return Tag("=", theme.draw) if end.result else None

    def arrival(self, path: Path, share: float) -> float:
        """A rollout's moves come one after another."""
        if ROLLOUT not in path:
            return super().arrival(path, share)
        return clamp(self.glide.value * len(self.moment.rollout) - path.count(ROLLOUT) + 1)

    def draw_notes(self, painter: Painter) -> None:
        super().draw_notes(painter)
        was, now, share = self.earlier_moment, self.moment, smooth(self.glide.value)
        shown = lerp(_has_bars(was), _has_bars(now), share)
        if shown > 0.5:
            same_moves = was.root.board is now.root.board
            end = now if _has_bars(now) else was
            start = was if same_moves and _has_bars(was) else end
            heights = tuple(map(partial(lerp, share=share), _heights(start), _heights(end)))
            with painter.group(alpha=round(2 * shown - 1, 2)):
                painter.stamp("bars", (end, heights), partial(self._draw_bars, end.root, heights))

    def _draw_bars(self, root: Node, heights: tuple[float, ...], painter: Painter) -> None:
        theme, leader = self.view.theme, root.visits and most_visited(root)
        for index, (node, height) in enumerate(zip(root.children, heights, strict=True)):
            x, height = figures.slot_x(index, len(heights)), round(height)
            fill = theme.accent if node is leader else mix(theme.ground, theme.accent, 0.55)
            painter.box((x - BAR_PX / 2, BAR_FOOT - height, BAR_PX, height), 3, Ink(fill=fill))
            painter.text(str(node.visits), x, BAR_FOOT - height - 9, 15, theme.text, bold=True)
        if self.view.gauges:
            for key, y in (("mcts.wins", 183), ("mcts.visits", BAR_FOOT - 7)):
                painter.text(self.say(Phrase(key)), MARGIN_X + 1, y, 13, theme.muted, max_width=38)

    def draw_gauges(self, painter: Painter) -> None:
        painter.stamp("round", self.moment.round, self._draw_round)
        painter.stamp("phases", self.moment.phase, self._draw_phases)

    def _draw_round(self, painter: Painter) -> None:
        theme, rounds = self.view.theme, f"{self.params.rounds:,}"
        painter.text(f"{self.moment.round:,}", LEFT_GAUGE_X, 54, 26, theme.text, bold=True)
        label = self.say(Phrase("mcts.of-rounds", count=rounds))
        painter.text(label, LEFT_GAUGE_X, 78, 14, theme.muted, max_width=120)
        if self.moment.round:
            x, y = figures.ROOT_TAG
            painter.text(self.say(Phrase("mcts.visits")), x, y + 24, 13, theme.muted, max_width=56)

    def _draw_phases(self, painter: Painter) -> None:
        theme = self.view.theme
        for row, phase in enumerate(Phase):
            y, is_lit = 26 + row * 24, phase is self.moment.phase
            if is_lit:
                painter.box((RIGHT_GAUGE_X - 40, y - 11, 98, 22), 11, Ink(fill=theme.accent))
            label = self.say(Phrase(f"mcts.phase.{phase}"))
            colour = theme.backing if is_lit else theme.muted
            painter.text(
                label, RIGHT_GAUGE_X - 30, y, 15, colour, align="left", bold=is_lit, max_width=82
            )

    # The words

    def caption(self) -> Phrase:
        moment = self.moment
        nodes, line = moment.nodes, ", ".join(node.move for node in moment.nodes[1:])
        end = (moment.rollout or nodes)[-1].board
        winner = SIDES.get(end.result or "")
        ending = Phrase("mcts.won", side=mark_name(winner)) if winner else Phrase("mcts.drawn")
        match moment.phase:
            case Phase.SELECT if line:
                rate, bonus = (f"{term:.2f}" for term in self._ucb_terms(*nodes[:2]))
                return Phrase("mcts.select", line=line, cell=nodes[1].move, rate=rate, bonus=bonus)
            case Phase.SELECT:
                return Phrase("mcts.select.root")
            case Phase.EXPAND if moment.is_new:
                mover = SIDES[nodes[-2].board.turn]
                return Phrase("mcts.expand", side=mark_name(mover), cell=nodes[-1].move)
            case Phase.EXPAND:
                return Phrase("mcts.expand.over")
            case Phase.ROLL_OUT if moment.rollout:
                return Phrase("mcts.roll-out", count=len(moment.rollout), ending=ending)
            case Phase.ROLL_OUT:
                return Phrase("mcts.roll-out.over", ending=ending)
            case Phase.BACK_UP:
                return Phrase("mcts.back-up", **_record(nodes[1]))
        return self._standing()

    def _standing(self) -> Phrase:
        moment, root = self.moment, self.moment.root
        if not root.visits:
            mover = mark_name(SIDES[root.board.turn])
            return Phrase("mcts.start", side=mover) if root.children else Phrase("stepping.over")
        key = "mcts.end" if self.picture.choice else "mcts.batch"
        return Phrase(key, round=f"{moment.round:,}", **_record(most_visited(root)))

    def describe(self, cell: int) -> Phrase | None:
        tried = (one for one in self.moment.root.children if one.visits and CELLS[one.move] == cell)
        return next((Phrase("mcts.cell", **_record(node)) for node in tried), None)


def _record(node: Node) -> dict[str, object]:
    rate = f"{node.wins / node.visits:.0%}"
    return {"cell": node.move, "visits": Phrase("mcts.count", count=node.visits), "rate": rate}


def _has_bars(moment: Moment) -> bool:
    return moment.phase is None and bool(moment.root.children)


def _heights(moment: Moment) -> list[float]:
    """Against the leader's, or against a few visits while it has fewer."""
    most = max(4, most_visited(moment.root).visits)
    return [max(2, TALLEST_BAR * node.visits / most) for node in moment.root.children]
