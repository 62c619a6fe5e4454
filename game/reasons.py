"""Why a move is good, in a few words. A variant's record names its function here."""

from pkgutil import resolve_name

from game import scripts
from game.match import Match
from game.phrase import Phrase
from game.position import EMPTY
from game.rules import ultimate
from game.search.findings import Findings
from game.search.lines.patterns import Shape
from game.tactics import shapes_made


def reason_for(match: Match, findings: Findings) -> Phrase:
    """What the move does on the board, and what is proven to follow."""
    cell = findings.best
    if match.play(cell).position.winner:
        return Phrase("reason.wins")
    explain = match.setup.variant.hint_reason
    tactic = resolve_name(explain)(match, cell) if explain else None
    if findings.winner(match.position.to_move) is match.position.to_move:
        win = Phrase("reason.wins-in", count=findings.moves_to_win)
        return (
            Phrase("reason.both", first=Phrase(f"reason.{tactic}"), second=win) if tactic else win
        )
    if tactic:
        return Phrase(f"reason.{tactic}")
    if findings.proven:
        return Phrase("reason.holds-out" if findings.score else "reason.keeps-draw")
    return Phrase("reason.looks-best")


def in_tic_tac_toe(match: Match, cell: int) -> str | None:
    side = match.position.to_move
    mine, theirs = (shapes_made(match, cell, one) for one in (side, side.other))
    if Shape.FIVE in theirs:
        return "blocks-win"
    if _is_fork(mine):
        return "makes-fork"
    if _is_fork(theirs):
        return "blocks-fork"
    if Shape.FOUR in mine:
        threatened = match.setup.is_solved and any(
            _is_fork(shapes_made(match, one, side.other)) for one in match.legal()
        )
        return "escapes-fork" if threatened else "threatens"
    return None


def _is_fork(shapes: list[Shape]) -> bool:
    return Shape.OPEN_FOUR in shapes or shapes.count(Shape.FOUR) > 1


def in_gomoku(match: Match, cell: int) -> str | None:
    def four_three(shapes: list[Shape]) -> bool:
        return Shape.FOUR in shapes and Shape.OPEN_THREE in shapes

    side = match.position.to_move
    mine, theirs = (shapes_made(match, cell, one) for one in (side, side.other))
    most_urgent_first = {
        "blocks-win": Shape.FIVE in theirs,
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


def in_ultimate(match: Match, cell: int) -> str | None:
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
