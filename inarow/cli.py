"""`inarow CMD`, or `python build.py CMD` in a checkout. Bad input exits 2 with one line."""

import argparse
import io
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from app.wording import Wording
from game import values
from game.errors import InputError
from inarow import analyse, export, gomocup
from inarow.checkout import checks
from inarow.console import CommandError, report
from inarow.paths import INSTALLED, SOURCES
from inarow.serve import HOST, open_server
from inarow.site.build import site_files
from inarow.site.output import write_site

BAD_INPUT = 2
INTERRUPTED = 130
DEFAULT_OUT = Path("dist") if INSTALLED else SOURCES / "dist"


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
        if not words or (words[0].startswith("--") and words[0] != "--help"):
            words.insert(0, "build")
        board_options: dict[str, str] = {}
        if words[0] == "export":
            words, board_options = export.take_board_options(words)
        arguments = _parser().parse_args(words)
        arguments.board_options = board_options
        arguments.run(arguments)
    except InputError as error:
        report(Wording().say(error.phrase))
    except CommandError as error:
        report(" ".join(str(error).splitlines()))
    except OSError as error:
        report(f"{error.filename or 'inarow'}: {error.strerror or error}")
    except KeyboardInterrupt:
        return INTERRUPTED
    else:
        return 0
    return BAD_INPUT


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="inarow" if INSTALLED else "python build.py", description="In a Row")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("build", help="write the site")
    command.add_argument("--out", type=Path, default=DEFAULT_OUT, metavar="DIR")
    command.add_argument("--base-url", metavar="URL", help="for the 404 page and link previews")
    command.set_defaults(run=_build)

    command = commands.add_parser("serve", help="build the site and serve it on this machine")
    command.add_argument("--port", default="8000", metavar="N", help="0 picks a free one")
    command.set_defaults(run=_serve)

    export.add_arguments(commands.add_parser("export", help="write one board as one HTML file"))
    analyse.add_arguments(commands.add_parser("analyse", help="judge a position"))

    command = commands.add_parser("gomocup", help="play Gomoku over the Gomocup protocol")
    command.set_defaults(run=lambda _: gomocup.run())

    if not INSTALLED:
        commands.add_parser("test", help="run lint, types and tests; further words go to pytest")
    return parser


def _build(arguments: argparse.Namespace) -> None:
    base_url = arguments.base_url and export.site_address("--base-url", arguments.base_url)
    write_site(site_files(base_url), arguments.out)
    report(f"The site is in {arguments.out}")


def _serve(arguments: argparse.Namespace) -> None:
    port = values.whole_number("--port", arguments.port, 0, 65535)
    with tempfile.TemporaryDirectory(prefix="inarow-") as scratch:
        # Installed, serving leaves nothing behind in the folder that it was run from.
        folder = Path(scratch) if INSTALLED else DEFAULT_OUT
        with open_server(folder, port) as server:
            write_site(site_files("/"), folder)
            print(f"http://{HOST}:{server.server_port}/", flush=True)
            report("Serving In a Row at that address. Ctrl+C stops it.")
            server.serve_forever()
