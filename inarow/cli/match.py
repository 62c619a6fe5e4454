"""`match`: plays a bot's file or a level against another."""

import argparse
import json
from collections import Counter
from dataclasses import asdict

from app.bots.asking import LONGEST_MS, SHORTEST_MS, USUAL_MS
from app.bots.contest import MOST_GAMES, MOST_RANDOM_MOVES
from game import values
from game.chance import MODULUS
from game.search.findings import Level
from game.setup import SETUP_OPTIONS, Setup
from game.variants import VARIANTS
from inarow.board import Board
from inarow.files import likely_game
from inarow.matches import USUAL_GAMES, play_match
from inarow.paths import PROGRAM
from inarow.results import MatchResult, summary

LOSSES_SHOWN = 5


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.epilog = "A bot is ordinary Python, with all your rights. Run only those you trust."
    add = command.add_argument
    add("a", metavar="A", help=f"a .py file with choose(board), or a level: {', '.join(Level)}")
    add("b", metavar="B", help="its opponent, likewise")
    add("--game", metavar="G", help=", ".join(VARIANTS))
    add("--games", default=str(USUAL_GAMES), metavar="N", help="how many (default %(default)s)")
    add("--ms", default=str(USUAL_MS), metavar="N", help="time for a move (default %(default)s)")
    add("--size", metavar="S", help="15, or 4x3 with the width first")
    add("--line", metavar="N", help="marks in a row that win")
    add("--rule", metavar="R", help="freestyle, standard or renju")
    add("--moves", default="", help="such as 'b2 a1'; every game opens with these")
    add("--random-moves", default="0", metavar="N", help="and then with this many at random")
    add("--seed", metavar="N", help="repeats a match")
    add("--progress", action=argparse.BooleanOptionalAction, help="a bar (default: in a terminal)")
    add("--json", action="store_true", help="print one JSON object")
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    flags = {name: text for name in SETUP_OPTIONS if (text := getattr(arguments, name)) is not None}
    game, seed = arguments.game, arguments.seed
    ms = values.whole_number("--ms", arguments.ms, SHORTEST_MS, LONGEST_MS)
    result = play_match(
        arguments.a,
        arguments.b,
        likely_game(flags) if game is None else values.one_of("--game", game, VARIANTS),
        games=values.whole_number("--games", arguments.games, 1, MOST_GAMES),
        ms=ms,
        moves=arguments.moves,
        random_moves=values.whole_number(
            "--random-moves", arguments.random_moves, 0, MOST_RANDOM_MOVES
        ),
        seed=None if seed is None else values.whole_number("--seed", seed, 0, MODULUS - 1),
        progress=arguments.progress,
        **flags,
    )
    print(json.dumps(as_data(result, ms)) if arguments.json else as_text(result))


def as_data(result: MatchResult, ms: int) -> dict[str, object]:
    board = result.games[0].board
    games = [
        {
            "side": game.side,
            "result": game.result,
            "moves": game.board.moves,
            "forfeit": game.forfeit and asdict(game.forfeit),
        }
        for game in result.games
    ]
    totals = ("a", "b", "won", "drawn", "lost", "score", "interval", "different", "seed")
    return {
        **{name: getattr(result, name) for name in totals},
        **{name: getattr(board, name) for name in ("game", *SETUP_OPTIONS)},
        "ms": ms,
        "games": games,
    }


def as_text(result: MatchResult) -> str:
    lines = [summary(result, tracebacks=True)]
    losses = Counter(
        (game.board, game.side, game.forfeit is not None)
        for game in result.games
        if game.result == "lost" and (game.board.result or len(game.board.moves) > 1)
    )
    if losses:
        lines += ["", f"Lost by {result.a}. Each command reviews a game:"]
    for (board, side, forfeited), count in losses.most_common(LOSSES_SHOWN):
        how = ", by forfeit" * forfeited + f", {count} times" * (count > 1)
        lines += [f"  As the {side} side{how}:", f"    {_review_command(board)}"]
    if len(losses) > LOSSES_SHOWN:
        lines.append(f"  And {len(losses) - LOSSES_SHOWN} more, which --json lists.")
    return "\n".join([*lines, "", f"This was --seed {result.seed}."])


def _review_command(board: Board) -> str:
    setup = board._match.setup
    options = {} if setup == Setup.of(setup.game) else setup.options()
    flags = "".join(f" --{name} {text}" for name, text in options.items())
    return (
        f'{PROGRAM} analyse --review --game {board.game}{flags} --moves "{" ".join(board.moves)}"'
    )
