"""Checks what a program passes in, and puts it as the rules take it."""

from collections.abc import Iterable, Mapping, Set
from numbers import Integral, Real

from game import values
from game.errors import MalformedMoveError, excerpt
from game.match import Match
from game.notation import play_moves
from game.setup import Setup
from inarow.errors import IllegalMove, OptionError, raised_as

Size = int | str | tuple[int, int]


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    given = "None" if value is None else type(value).__name__
    return TypeError(f"{name} must be {wanted}, not {given}.")


def choice(name: str, value: object, choices: Iterable[values.Choice]) -> values.Choice:
    allowed = list(choices)
    if not isinstance(value, str):
        raise wrong_type(name, f"a name such as '{allowed[0]}'", value)
    with raised_as(OptionError):
        return values.one_of(name, value, allowed)


def whole_number(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise wrong_type(name, "a whole number", value)
    return int(value)


def number_between(name: str, value: object, low: int, high: int) -> float:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise wrong_type(name, "a number", value)
    if value < low or not value <= high:
        raise OptionError(f"{name} “{excerpt(str(value))}” is not a number from {low} to {high}.")
    return float(value)


def setup_options(size: object, line: object, rule: object) -> dict[str, str]:
    """Those that were given, as the text that a link or a file would hold."""
    options = {}
    if size is not None:
        options["size"] = _size_text(size)
    if line is not None:
        options["line"] = line if isinstance(line, str) else str(whole_number("line", line))
    if rule is not None:
        if not isinstance(rule, str):
            raise wrong_type("rule", "a name such as 'freestyle'", rule)
        options["rule"] = rule
    return options


def setup_of(game: str, options: dict[str, str]) -> Setup:
    with raised_as(OptionError):
        return Setup.of(game).with_options(options)


def played(match: Match, moves: object) -> Match:
    """After a move list as text, or a sequence with one cell in each item."""
    with raised_as(IllegalMove):
        if isinstance(moves, str):
            return play_moves(match, moves)
        # A set has no order, and bytes would be read as numbers.
        if not isinstance(moves, Iterable) or isinstance(moves, Set | Mapping | bytes):
            raise wrong_type("moves", "text such as 'b2 a1', or a list of cells", moves)
        for move in moves:
            match = match.play(_cell_to_play(match, move))
        return match


def find_cell(match: Match, name: object) -> int | None:
    if not isinstance(name, str):
        raise wrong_type("A cell", "a name such as 'b2'", name)
    return match.grid.find(name.strip())


def _cell_to_play(match: Match, move: object) -> int:
    cell, grid = find_cell(match, move), match.grid
    if cell is None:
        raise MalformedMoveError(
            "error.move.malformed",
            number=len(match.moves) + 1,
            move=excerpt(str(move)),
            corner=grid.name(grid.width - 1),
        )
    return cell


def _size_text(size: object) -> str:
    if isinstance(size, str):
        return size
    lengths = size if isinstance(size, tuple | list) and len(size) == 2 else [size]
    if any(isinstance(one, bool) or not isinstance(one, Integral) for one in lengths):
        raise wrong_type("size", "like 15, '7x6' or (7, 6)", size)
    return "x".join(map(str, lengths))
