"""`analyse`: judges a position, from a file or a move list."""

import argparse
import json
import sys
from pathlib import Path
from time import perf_counter

from app import status
from app.wording import Wording
from game import values
from game.chance import Chance
from game.files.formats import LARGEST_FILE, game_of, read_file
from game.match import Match
from game.notation import move_names, play_moves
from game.position import Side
from game.review import Review
from game.search import opponent
from game.search.findings import Findings
from game.search.root import without_pauses
from game.setup import DEFAULT_SETUPS, SETUP_OPTIONS, Game, Setup
from inarow.console import CommandError
from inarow.thinking import think_until
from scenes.kit.view import View

BAR_WIDTH = 16
LONGEST_THOUGHT_MS = 600_000


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", nargs="?", metavar="FILE", help="text, SGF or .psq; - for stdin")
    command.add_argument("--game", metavar="G", help=", ".join(Game))
    command.add_argument("--moves", default="", help="such as 'b2 a1'; played after the file's")
    command.add_argument("--size", metavar="S", help="15, or 4x3 with the width first")
    command.add_argument("--line", metavar="N", help="marks in a row that win")
    command.add_argument("--rule", metavar="R", help="freestyle, standard or renju")
    command.add_argument("--ms", default="1000", metavar="N", help="thinking time (default 1000)")
    command.add_argument(
        "--review", action="store_true", help="find the moves that lost a win or a draw"
    )
    command.add_argument("--json", action="store_true", help="print one JSON object")
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    ms = values.whole_number("--ms", arguments.ms, 0, LONGEST_THOUGHT_MS)
    match = play_moves(_starting_match(arguments), arguments.moves)
    findings = None
    if not match.position.over:
        findings = think_until(opponent.analyse(match, Chance(0)), perf_counter() + ms / 1000)
    review = Review(match) if arguments.review else None
    if review:
        without_pauses(review.steps())
    if arguments.json:
        print(json.dumps(as_data(match, findings) | (review_as_data(review) if review else {})))
    else:
        print(as_text(match, findings), *(review_as_text(review) if review else ()), sep="\n")


def as_data(match: Match, findings: Findings | None) -> dict[str, object]:
    position, name = match.position, match.grid.name
    return {
        "game": match.setup.game,
        "result": position.result,
        "to_move": None if position.over else position.to_move.order,
        "moves": move_names(match),
        "legal": [name(cell) for cell in match.legal()],
        "best": name(findings.best) if findings else None,
        "expected": [name(cell) for cell in findings.line] if findings else [],
        "proven": _proven_result(match, findings),
        "plies": findings.plies_to_win if findings else None,
    }


def as_text(match: Match, findings: Findings | None) -> str:
    words, view, grid = Wording(), View(match), match.grid
    rows = [
        f"{grid.height - row:>2} {' '.join(match.position.cells[row * grid.width :][: grid.width])}"
        for row in range(grid.height)
    ]
    letters = " ".join(grid.name(column)[0] for column in range(grid.width))
    lines = [*rows, f"   {letters}", "", words.say(status.turn(view))]
    if findings:
        lines.append(words("analyse.best", cell=grid.name(findings.best)))
        lines.append(words.say(status.outlook(view, findings)))
        lines.append(words("analyse.expected", moves=" ".join(map(grid.name, findings.line))))
    return "\n".join(lines)


def review_as_data(review: Review) -> dict[str, object]:
    name = review.match.grid.name
    mistakes = [
        {
            "number": number,
            "played": name(played),
            "better": name(better),
            "lost": "win" if was_won else "draw",
        }
        for number, played, better, was_won in review.mistakes
    ]
    return {"mistakes": mistakes, "standings": [round(one, 2) + 0 for one in review.standings]}


def review_as_text(review: Review) -> list[str]:
    """A bar per move, to the left for the first side: `#` for a won game, `=` for an estimate."""
    words, view = Wording(), View(review.match)
    first, second = (words.say(status.side_name(view, side)) for side in Side)
    lines = ["", f"{'':9}{first:<{BAR_WIDTH}} {second:>{BAR_WIDTH}}"]
    slips = {mistake.number for mistake in review.mistakes}
    for number, name in enumerate(move_names(review.match), 1):
        standing = review.standings[number]
        bar = ("#" if abs(standing) == 1 else "=") * round(abs(standing) * BAR_WIDTH)
        left, right = (bar, "") if standing > 0 else ("", bar)
        lines.append(f"{number:>3} {name + '?' * (number in slips):<5}{left:>{BAR_WIDTH}}|{right}")
    verdicts = [words.say(status.mistake(view, mistake)) for mistake in review.mistakes]
    return [*lines, "", *(verdicts or [words("review.clean")])]


def _proven_result(match: Match, findings: Findings | None) -> str | None:
    if findings is None:
        return match.position.result
    if not findings.proven:
        return None
    winner = findings.winner(match.position.to_move)
    return winner.order if winner else "draw"


def _starting_match(arguments: argparse.Namespace) -> Match:
    flags = {name: text for name in SETUP_OPTIONS if (text := getattr(arguments, name)) is not None}
    game: str | None = (
        None if arguments.game is None else values.one_of("--game", arguments.game, Game)
    )
    if arguments.file is None:
        return Match.of(_setup(game or _likely_game(flags), flags))
    data = _read(arguments.file)
    game = game or game_of(data) or _likely_game(flags)
    match = read_file(data, _setup(game, flags)).match
    if match.setup.game != game or match.setup.with_options(flags) != match.setup:
        described = {"game": match.setup.game, **match.setup.options()}
        stated = ", ".join(f"{name} {text}" for name, text in described.items())
        raise CommandError(f"{arguments.file} says {stated}, which the flags contradict.")
    return match


def _likely_game(flags: dict[str, str]) -> str:
    return Game.GOMOKU if "rule" in flags else Game.TIC_TAC_TOE


def _setup(game: str, flags: dict[str, str]) -> Setup:
    return DEFAULT_SETUPS[game].with_options(flags)


def _read(file: str) -> bytes:
    """One byte more than is allowed is enough to know that a file is too large."""
    if file == "-":
        return sys.stdin.buffer.read(LARGEST_FILE + 1)
    with Path(file).open("rb") as opened:
        return opened.read(LARGEST_FILE + 1)
