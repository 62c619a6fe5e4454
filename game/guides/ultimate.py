"""Ultimate tic-tac-toe, in three moves of a real game and two of practice."""

from game.guides import Guide, Task
from game.match import Match
from game.phrase import Phrase
from game.rules.ultimate import spot_of


def _opening(match: Match, played: int) -> Phrase:
    """So early, no board is closed."""
    if not played:
        return Phrase("guide.ultimate.lit" if match.moves else "guide.ultimate.any")
    mover = match.position.to_move
    side, other = (Phrase(f"side.mark.{one.order}") for one in (mover, mover.other))
    cell, place = match.grid.name(match.moves[-played]), _place(match.moves[-1])
    if played == 1:
        return Phrase("guide.ultimate.sent", cell=cell, place=place, side=side)
    there = _place(match.moves[-2])
    return Phrase(
        "guide.ultimate.sent-back", cell=cell, there=there, other=other, place=place, side=side
    )


def _place(cell: int) -> Phrase:
    return Phrase(f"big-board.place.{spot_of(cell)}")


GUIDE = Guide(
    _opening,
    winning=Phrase("guide.ultimate.winning"),
    practice_from="b9 e8 d4 c1 h3 d9 a9 b8 d6 c7 h1 d3 c9 h8",
    tasks=(
        Task(
            Phrase("guide.ultimate.board"),
            "d5",
            Phrase("guide.ultimate.board.retry"),
            Phrase("guide.ultimate.board.done"),
            reply="b5",
        ),
        Task(
            Phrase("guide.ultimate.game"),
            "h2",
            Phrase("guide.ultimate.game.retry"),
            Phrase("guide.ultimate.game.done"),
        ),
    ),
)
