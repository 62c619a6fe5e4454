"""A tree of values that back up, which is all that minimax and alpha-beta have in common."""

from collections.abc import Iterator
from itertools import count
from math import inf
from typing import cast

from game.phrase import Phrase
from game.position import Side
from game.side import SIDES
from game.stepping.small_board import CELLS
from game.stepping.tree_search import Event, Moment, Node, State, TreeSearch
from scenes.kit.readouts import mark_name
from scenes.kit.scene import Params
from scenes.stepping import figures
from scenes.stepping.figures import Figure, Path, Tag, Tone
from scenes.stepping.scene import Picture, SteppingScene

ROLES = {Side.FIRST: "MAX", Side.SECOND: "MIN"}
BOUNDS = {-1: "≤", 0: "", 1: "≥"}
LIMITED_WIN = 10


def signed(value: float | None) -> str:
    size = "∞" if value in (inf, -inf) else f"{abs(value or 0):g}"
    return ("+" if value > 0 else "−") + size if value else size


def best_child(root: Node) -> int | None:
    """The first with the root's value. A later one may only be a bound."""
    return next((at for at, child in enumerate(root.children) if child.value == root.value), None)


class ValueTree(SteppingScene[Params]):
    @property
    def moment(self) -> Moment:
        moment: Moment = self.place.moment
        return moment

    @property
    def _depth(self) -> int:
        return cast(TreeSearch, self.place.search).depth

    def row_label(self, depth: int, to_move: Side) -> tuple[str, Side]:
        return ROLES[to_move], to_move

    # The picture

    def picture_of(self, moment: Moment) -> Picture:
        nodes, path = moment.nodes, moment.path
        spots = dict(_spots(moment.root, (), path))
        deepest = max(map(len, spots), default=1)
        folds = {at for at, (node, _) in spots.items() if node.positions > 1}
        folds -= {at[:-1] for at in spots}
        top = figures.top_row(len(path), deepest + (deepest in map(len, folds)))
        best = best_child(moment.root) if moment.event is Event.END else None
        backs_up = moment.event is Event.BACK_UP
        current = path[:-1] if backs_up else path if best is None else (best,)
        drawn = {}
        for at, (node, x) in spots.items():
            goes_on = node.state is not State.DONE and node.board.legal and len(at) < self._depth
            has_fold = len(at) == deepest and (at in folds or goes_on)
            fold_px = figures.fold_px(deepest, top) if has_fold else 0
            drawn[at] = Figure(
                x,
                figures.row_y(len(at), top),
                node.board,
                node.move,
                _tone(node, at, path, current),
                self._tag(node),
                f"{node.positions:,}" if fold_px and at in folds and self.view.gauges else "",
                self.share_visited(node) if at in folds else 0,
                fold_px,
            )
        about = nodes[-2] if backs_up else nodes[-1]
        return Picture(
            drawn,
            top,
            self._tag(moment.root),
            figures.added_marks(moment.root.board.marks, about.board.marks),
            "" if best is None else moment.root.children[best].move,
            self._tag(nodes[-1]._replace(bound=0)),
            (path, path[:-1]) if backs_up else (),
        )

    def share_visited(self, node: Node) -> float:
        return 1

    def _tag(self, node: Node) -> Tag | None:
        if node.value is None:
            return None
        theme, sign = self.view.theme, (node.value > 0) - (node.value < 0)
        colour = theme.advice if self._is_estimate(node) else theme.outlooks[sign]
        return Tag(_value_of(node), colour, node.state is State.DONE)

    def _is_estimate(self, node: Node) -> bool:
        """It rests on `evaluate`, as the search stops short of the end of some games."""
        stops_short = self._depth < len(self.moment.root.board.legal)
        return stops_short and abs(node.value or 0) < LIMITED_WIN and not node.board.result

    # The words

    def caption(self) -> Phrase:
        moment = self.moment
        node = moment.nodes[-1]
        side = SIDES[node.board.turn]
        tries = {"side": mark_name(side.other), "cell": node.move, "value": _value_of(node)}
        match moment.event:
            case Event.START if node.board.result:
                return Phrase("stepping.over")
            case Event.START:
                return _turn(node)
            case Event.ENTER:
                return Phrase("stepping.enter", **tries, then=_turn(node))
            case Event.LEAF if node.board.result:
                drawn = node.board.result == "draw"
                return Phrase("stepping.draws" if drawn else "stepping.wins", **tries)
            case Event.LEAF:
                open_lines = " − ".join(str(len(node.board.lines_open_to(one))) for one in Side)
                return Phrase("stepping.evaluates", **tries, sum=f"{open_lines} = {tries['value']}")
            case Event.FOLD:
                return Phrase("stepping.folds", **tries, count=f"{node.positions:,}")
            case Event.RETURN:
                was_cut = node.children[-1].state is State.CUT
                key = "alpha-beta.stops" if was_cut else "stepping.returns"
                return Phrase(key, **tries, role=ROLES[side])
            case Event.END:
                return Phrase("stepping.end", verdict=self._verdict(node), cost=self.cost())
        return self.decision()

    def decision(self) -> Phrase:
        """What becomes of a value that has gone up."""
        *_, parent, child = self.moment.nodes
        return Phrase(
            "stepping.takes" if self.moment.improved else "stepping.keeps",
            value=signed(child.value),
            best=signed(parent.value),
            role=ROLES[SIDES[parent.board.turn]],
        )

    def cost(self) -> Phrase:
        return Phrase("stepping.cost", count=f"{self.moment.positions:,}")

    def _verdict(self, root: Node) -> Phrase:
        value = root.value or 0
        if self._is_estimate(root):
            meaning = Phrase("stepping.an-estimate")
        elif value:
            winner = Side.FIRST if value > 0 else Side.SECOND
            meaning = Phrase("stepping.a-win", side=mark_name(winner))
        else:
            meaning = Phrase("stepping.a-draw")
        said = {"value": signed(value), "meaning": meaning}
        if not self.picture.choice:
            return Phrase("stepping.value", **said)
        return Phrase("stepping.value-and-move", **said, cell=self.picture.choice)

    def describe(self, cell: int) -> Phrase | None:
        for child in self.moment.root.children:
            if CELLS[child.move] == cell and child.state is State.DONE:
                is_best = child.move == self.picture.choice
                return Phrase(
                    "stepping.worth.best" if is_best else "stepping.worth", value=_value_of(child)
                )
        return None


def _value_of(node: Node) -> str:
    return BOUNDS[node.bound] + signed(node.value)


def _turn(node: Node) -> Phrase:
    side = SIDES[node.board.turn]
    key = "stepping.max" if side is Side.FIRST else "stepping.min"
    return Phrase(key, count=len(node.children))


def _tone(node: Node, at: Path, path: Path, current: Path) -> Tone:
    if at == current:
        return Tone.CURRENT
    if at == path[: len(at)]:
        return Tone.ON_THE_WAY
    return {State.WAITING: Tone.WAITING, State.CUT: Tone.CUT}.get(node.state, Tone.SEEN)


def _spots(node: Node, at: Path, path: Path) -> Iterator[tuple[Path, tuple[Node, float]]]:
    """The nodes in the picture below one on the path, each with its x."""
    if node.is_small:
        slots: dict[Path, tuple[Node, float]] = {}
        leaves = count()
        _fill_slots(node, at, leaves, slots)
        width = next(leaves)
        del slots[at]
        yield from ((one, (low, figures.slot_x(slot, width))) for one, (low, slot) in slots.items())
        return
    for index, child in enumerate(node.children):
        yield (*at, index), (child, figures.slot_x(index, len(node.children)))
    if len(at) < len(path):
        yield from _spots(node.children[path[len(at)]], path[: len(at) + 1], path)


def _fill_slots(
    node: Node, at: Path, leaves: Iterator[int], slots: dict[Path, tuple[Node, float]]
) -> float:
    """Leaves take a slot each, and a parent stands midway over its children."""
    below = [
        _fill_slots(child, (*at, index), leaves, slots) for index, child in enumerate(node.children)
    ]
    slots[at] = node, (below[0] + below[-1]) / 2 if below else next(leaves)
    return slots[at][1]
