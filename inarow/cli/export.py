"""`export`: one board as one HTML file, with its options baked in."""

import argparse
import re
from pathlib import Path

from app.catalogue import BOARDS
from app.options import canonical_name, option_names, read_options, unknown_options
from game import values
from game.errors import OptionError, excerpt
from inarow.console import CommandError, report
from inarow.prepare.steps import prepare
from inarow.site.assets import Assets
from inarow.site.single import SingleFiles
from stage.embedding import LOOKS

HELP = {
    "theme": "the file's colours; without it they follow the person who opens it",
    "ui": "how many controls there are (default: full)",
    "load": "whether Python starts when the board is seen, or touched (default: visible)",
}
OWN_FLAGS = ("--output", "--linked", "--controls", "--help")


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("board", metavar="BOARD", help=", ".join(BOARDS))
    command.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    command.add_argument("--linked", metavar="URL", help="take the runtime from this hosted site")
    for name, choices in LOOKS.items():
        command.add_argument(f"--{name}", metavar="|".join(choices), help=HELP[name])
    command.add_argument(
        "--controls", action="store_true", help="give a showcase board its sliders"
    )
    command.epilog = "Any option of the board is a flag: --moves 'b2 a1' --search-depth 3"
    command.set_defaults(run=run)


def take_board_options(words: list[str]) -> tuple[list[str], dict[str, str]]:
    """Which flags exist depends on the board, so they are set apart before argparse sees them."""
    rest, options, remaining = [], {}, iter(words)
    for word in remaining:
        flag, equals, value = word.partition("=")
        if not flag.startswith("--") or flag in OWN_FLAGS:
            rest.append(word)
        elif equals or (value := next(remaining, "--")) != "--":
            options[canonical_name(flag[2:])] = value
        else:
            raise CommandError(f"{flag} needs a value.")
    return rest, options


def run(arguments: argparse.Namespace) -> None:
    board = BOARDS[values.one_of("BOARD", arguments.board, BOARDS)]
    given: dict[str, str] = arguments.board_options
    looks = {name: values.one_of(name, given[name], LOOKS[name]) for name in LOOKS if name in given}
    options = {name: text for name, text in given.items() if name not in LOOKS}
    if arguments.controls and (board.is_game or looks.get("ui", "full") != "full"):
        raise CommandError("--controls is for a showcase board, not a game, with --ui full.")
    unknown = unknown_options(given, (*option_names(board), *LOOKS))
    if problems := unknown or read_options(board, options).problems:
        raise OptionError(problems[0].key, **problems[0].values)
    site = None if arguments.linked is None else site_address("--linked", arguments.linked)
    prepared = prepare()
    pages = SingleFiles(prepared, Assets(prepared))
    if site is None:
        page = pages.whole(board, options, looks, arguments.controls)
    else:
        page = pages.linked(board, options, site, looks, arguments.controls)
    arguments.output.parent.mkdir(parents=True, exist_ok=True)
    arguments.output.write_bytes(page)
    report(f"Wrote {arguments.output} ({len(page) / 1000:,.0f} KB)")


def site_address(flag: str, text: str) -> str:
    """The address of a site's root, ending in a slash."""
    parts = re.fullmatch(r"((?:https?://[^\s/?#]|\.{0,2}/)[^\s?#]*)(?:[?#].*)?", text.strip(), re.I)
    if not parts:
        raise CommandError(
            f"{flag} “{excerpt(text)}” is not an address such as https://example.org/games/."
        )
    return re.sub(r"/(index\.html|embed\.js)?$", "", parts[1]) + "/"
