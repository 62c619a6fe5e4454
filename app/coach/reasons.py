"""Why a move is good, in a few words."""

from game import scripts
from game.match import Match
from game.phrase import Phrase
from game.position import EMPTY
from game.rules import ultimate
from game.search.findings import Findings
from game.search.lines.patterns import Shape
from game.setup import CLASSIC, Game
from game.tactics import shapes_made


def reason_for(match: Match, findings: Findings) -> Phrase:
    """What the move does on the board, and what is proven to follow."""
    cell = findings.best
    if match.play(cell).position.winner:
        return Phrase("reason.wins")
    tactic = (
        _in_ultimate(match, cell) if match.setup.game is Game.ULTIMATE else _in_line(match, cell)
    )
    if findings.winner(match.position.to_move) is match.position.to_move:
        win = Phrase("reason.wins-in", count=findings.plies_to_win)
        return (
            Phrase("reason.both", first=Phrase(f"reason.{tactic}"), second=win) if tactic else win
        )
    if tactic:
        return Phrase(f"reason.{tactic}")
    if findings.proven:
        return Phrase("reason.holds-out" if findings.score else "reason.keeps-draw")
    return Phrase("reason.looks-best")


def _in_line(match: Match, cell: int) -> str | None:
    side = match.position.to_move
    mine, theirs = (shapes_made(match, cell, one) for one in (side, side.other))
    if Shape.FIVE in theirs:
        return "blocks-win"
    if match.setup.game is Game.GOMOKU:
        return _in_gomoku(mine, theirs)
    if _is_fork(mine):
        return "makes-fork"
    if _is_fork(theirs):
        return "blocks-fork"
    if Shape.FOUR in mine:
        threatened = match.setup == CLASSIC and any(
            _is_fork(shapes_made(match, one, side.other)) for one in match.legal()
        )
        return "escapes-fork" if threatened else "threatens"
    return None


def _is_fork(shapes: list[Shape]) -> bool:
    return Shape.OPEN_FOUR in shapes or shapes.count(Shape.FOUR) > 1


def _in_gomoku(mine: list[Shape], theirs: list[Shape]) -> str | None:
    def four_three(shapes: list[Shape]) -> bool:
        return Shape.FOUR in shapes and Shape.OPEN_THREE in shapes

    most_urgent_first = {
        "makes-open-four": Shape.OPEN_FOUR in mine,
        "makes-two-fours": _is_fork(mine),
        "makes-four-three": four_three(mine),
        "blocks-open-three": Shape.OPEN_FOUR in theirs,
        "makes-two-threes": mine.count(Shape.OPEN_THREE) > 1,
        "blocks-fork": _is_fork(theirs) or four_three(theirs) or theirs.count(Shape.OPEN_THREE) > 1,
        "makes-four": Shape.FOUR in mine,
        "makes-open-three": Shape.OPEN_THREE in mine,
        "takes-room": Shape.OPEN_THREE in theirs or Shape.FOUR in theirs,
        "builds": Shape.OPEN_TWO in mine,
    }
    return next((tactic for tactic, applies in most_urgent_first.items() if applies), None)


def _in_ultimate(match: Match, cell: int) -> str | None:
    side, after = match.position.to_move, match.play(cell).position
    board = ultimate.board_of(cell)
    if ultimate.owners(after.cells)[board] == side:
        return "wins-board"
    home = ultimate.small_board(match.position.cells, board)
    if ultimate.spot_of(cell) in scripts.winning_spots(home, side.other):
        return "blocks-board"
    named = ultimate.dictated_board(after)
    if named is not None and ultimate.small_board(after.cells, named).count(EMPTY) < 8:
        harmless = not scripts.winning_spots(ultimate.small_board(after.cells, named), side.other)
        return "sends-safely" if harmless else None
    return None
