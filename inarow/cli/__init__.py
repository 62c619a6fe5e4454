"""`inarow CMD`, or `python build.py CMD` in a checkout. Bad input exits 2 with one line."""

import argparse
import io
import sys
from collections.abc import Sequence
from typing import NoReturn

from game.errors import InputError
from inarow import __version__
from inarow.checkout import checks
from inarow.cli import analyse, export, gomocup, match, site
from inarow.console import CommandError, report
from inarow.errors import Error, in_english
from inarow.paths import INSTALLED, PROGRAM

BAD_INPUT = 2
INTERRUPTED = 130
OWN_FLAGS = ("--help", "--version")
"""Any other flag that comes first belongs to `build`."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{self.prog}: {message}")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        if words[:1] == ["test"] and not INSTALLED:
            return checks.run_all(words[1:])
        if not words or (words[0].startswith("--") and words[0] not in OWN_FLAGS):
            words.insert(0, "build")
        board_options: dict[str, str] = {}
        if words[0] == "export":
            words, board_options = export.take_board_options(words)
        arguments = _parser().parse_args(words)
        arguments.board_options = board_options
        arguments.run(arguments)
    except InputError as error:
        report(in_english(error))
    except (CommandError, Error) as error:
        report(" ".join(str(error).splitlines()))
    except OSError as error:
        report(f"{error.filename or 'inarow'}: {error.strerror or error}")
    except KeyboardInterrupt:
        return INTERRUPTED
    else:
        return 0
    return BAD_INPUT


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog=PROGRAM, description="In a Row")
    parser.add_argument("--version", action="version", version=f"inarow {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    site.add_build_arguments(commands.add_parser("build", help="write the site"))
    site.add_serve_arguments(
        commands.add_parser("serve", help="build the site and serve it on this machine")
    )
    export.add_arguments(commands.add_parser("export", help="write one board as one HTML file"))
    analyse.add_arguments(commands.add_parser("analyse", help="judge a position"))
    match.add_arguments(commands.add_parser("match", help="play a bot against a level or a bot"))
    gomocup.add_arguments(
        commands.add_parser("gomocup", help="play Gomoku over the Gomocup protocol")
    )

    if not INSTALLED:
        commands.add_parser("test", help="run lint, types and tests; further words go to pytest")
    return parser
