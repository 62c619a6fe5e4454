"""Players that answer at once, by rote or by rule of thumb. The showcase boards use them."""

from collections.abc import Callable
from functools import cache
from itertools import combinations

from game import solver
from game.chance import Chance
from game.match import Match
from game.position import EMPTY, Side, empty_cells, marked
from game.rules import three, ultimate

Script = Callable[[Match, Chance, int], int]
"""Given the match, chance and how many games came before this one, a legal move."""

CASUAL_RANDOM_FROM = 7
CASUAL_ACCURACY = 0.7

COMPLETES_LINE, BLOCKS_LINE, TAKES_CENTRE, HANDS_OVER_WIN = 100, 40, 6, -30
NOISE = 5


def perfect(match: Match, chance: Chance, game_number: int) -> int:
    return solver.best_cells(match.position.cells, side=match.position.to_move)[0]


def casual(match: Match, chance: Chance, game_number: int) -> int:
    """Opens at random and slips now and then, so that self-play is not a string of draws."""
    legal = match.legal()
    if len(legal) < CASUAL_RANDOM_FROM and chance.happens(CASUAL_ACCURACY):
        return perfect(match, chance, game_number)
    return chance.pick(legal)


def line_by_line(match: Match, chance: Chance, game_number: int) -> int:
    """Plays both sides so that game after game finishes each of the eight lines in turn."""
    moves = _game_won_on(game_number % len(three.LINES))
    played = len(match.moves)
    return moves[played] if match.moves == moves[:played] else casual(match, chance, game_number)


@cache
def _game_won_on(line_number: int) -> tuple[int, ...]:
    """X wins the even-numbered lines and O the odd ones; the loser makes no line."""
    line = three.LINES[line_number]
    others = [cell for cell in range(9) if cell not in line]
    a, b, c = next(cells for cells in combinations(others, 3) if cells not in three.LINES)
    start, middle, end = line
    return (a, start, c, end, b, middle) if line_number % 2 else (start, a, end, c, middle)


def ultimate_rule_of_thumb(match: Match, chance: Chance, game_number: int) -> int:
    cells, side = match.position.cells, match.position.to_move
    return max(match.legal(), key=lambda cell: merit(cells, cell, side) + chance.between(0, NOISE))


def merit(cells: str, cell: int, side: Side) -> int:
    """What a move in ultimate is worth, looking no further than the reply."""
    spot = ultimate.spot_of(cell)
    home = ultimate.small_board(cells, ultimate.board_of(cell))
    named = ultimate.small_board(marked(cells, cell, side), spot)
    return (
        COMPLETES_LINE * (spot in winning_spots(home, side))
        + BLOCKS_LINE * (spot in winning_spots(home, side.other))
        + TAKES_CENTRE * (spot == three.CENTRE)
        + HANDS_OVER_WIN * bool(winning_spots(named, side.other))
    )


def winning_spots(marks: str, side: Side) -> list[int]:
    if EMPTY not in marks or three.completed_line(marks):
        return []
    return [spot for spot in empty_cells(marks) if three.completed_line(marked(marks, spot, side))]
