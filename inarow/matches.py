"""Matches between bots and levels."""

import os
import random
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from typing import Literal, cast

from app.bots.asking import LONGEST_MS, SHORTEST_MS, USUAL_MS
from app.bots.contest import MOST_GAMES, MOST_RANDOM_MOVES, Contest, Played
from app.text.wording import Wording
from inarow import arguments
from inarow.board import Board
from inarow.errors import GameOverError, OptionError
from inarow.names import SIDE_OF_MARK
from inarow.results import Forfeit, MatchGame, MatchResult

USUAL_GAMES = 10

Contestant = str | os.PathLike[str] | Callable[[Board], str]


def play_match(
    a: Contestant,
    b: Contestant,
    game: str = "tic-tac-toe",
    *,
    games: int = USUAL_GAMES,
    ms: float = USUAL_MS,
    size: arguments.Size | None = None,
    line: int | None = None,
    rule: str | None = None,
    moves: str | Iterable[str] = (),
    random_moves: int = 0,
    seed: int | None = None,
    progress: bool | None = None,
) -> MatchResult:
    """Plays `a` against `b`, who take turns to be the first side.

    Each is a level ("easy", "medium", "hard" or "best"), a function `choose(board)` that returns
    a cell, or the path of a file that has one. A bot that raises, makes no legal move or takes
    more than `ms` milliseconds over one forfeits that game. What it prints goes to stderr.

    Every game opens with `moves`, and then with `random_moves` more. `seed` repeats a match.
    There is a progress bar in a terminal or a notebook, unless `progress` says otherwise.

    A bot is ordinary Python, with all your rights: the limits catch mistakes, and are no sandbox.
    """
    # Imported now, so that only a program that plays a match loads what starts processes.
    from inarow.bots.players import name_of, player_from, seated
    from inarow.bots.progress import progress_of

    players = player_from("a", a), player_from("b", b)
    start = Board(game, size=size, line=line, rule=rule, moves=moves)
    if start.result:
        raise GameOverError("There is nothing to play: the game is over after those moves.")
    games = _count("games", games, 1, MOST_GAMES)
    random_moves = _count("random_moves", random_moves, 0, MOST_RANDOM_MOVES)
    ms = arguments.number_between("ms", ms, SHORTEST_MS, LONGEST_MS)
    seed = random.getrandbits(32) if seed is None else arguments.whole_number("seed", seed)
    if not isinstance(progress, bool | None):
        raise arguments.wrong_type("progress", "True, False or None", progress)

    contest = Contest(start._match, games, seed, random_moves)
    with ExitStack() as stack:
        seats = [stack.enter_context(seated(player, ms)) for player in players]
        shown = stack.enter_context(closing(progress_of(contest, progress)))
        interview = contest.interview()
        question = next(interview)
        with suppress(StopIteration):
            while True:
                shown.advance(len(question.match.moves) + 1)
                answer = seats[question.seat](question)
                if answer.output:
                    shown.pass_on(answer.output)
                question = interview.send(answer)

    name_a, name_b = map(name_of, players)
    if name_a == name_b:
        name_a, name_b = f"{name_a} (A)", f"{name_b} (B)"
    played = (_game(one, name_a, name_b) for one in contest.played)
    return MatchResult(name_a, name_b, seed, tuple(played))


def _count(name: str, value: object, low: int, high: int) -> int:
    count = arguments.whole_number(name, value)
    if not low <= count <= high:
        raise OptionError(f"{name} “{count}” is not a whole number from {low} to {high}.")
    return count


def _game(played: Played, name_a: str, name_b: str) -> MatchGame:
    result, forfeit = cast(Literal["won", "drawn", "lost"], played.result), None
    if trouble := played.forfeit:
        by: Literal["a", "b"] = "a" if result == "lost" else "b"
        reason = Wording().say(trouble.of(name_a if by == "a" else name_b))
        forfeit = Forfeit(by, trouble.fault.value, reason, trouble.line, trouble.traceback)
    return MatchGame(Board._of(played.match), SIDE_OF_MARK[played.side], result, forfeit)
