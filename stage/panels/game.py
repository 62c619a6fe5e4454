"""A game's controls: a few in sight, and the rest folded away until wanted."""

from app.table.seats import PERSON, name_of
from app.text import status
from game.search.findings import Level
from game.side import Side
from stage.markup import Child, Node, button, choice, node, row, section
from stage.panels.coach import coach, lens_controls
from stage.panels.files import files
from stage.panels.moves import moves
from stage.panels.my_games import my_games
from stage.panels.page import Page
from stage.panels.puzzles import puzzle_controls, puzzles
from stage.panels.records import records
from stage.panels.settings import settings
from stage.panels.share import share


def game_panel(page: Page) -> list[Child]:
    words, view = page.words, page.view
    has_puzzles = view.table.match.setup.variant.puzzles
    return [
        _turn_buttons(page),
        lens_controls(page) or puzzle_controls(page),
        None if view.puzzle else row(*(_seat(page, side) for side in Side)),
        node("p", words.say(status.rule_in_force(view.scene)), class_="hint rule"),
        section(words("coach.title"), coach(page)),
        section(words("puzzle.title"), puzzles(page)) if has_puzzles else None,
        section(words("moves.title"), moves(page)),
        section(words("games.title"), my_games(page), when_opened="browse"),
        section(words("settings.title"), settings(page)),
        section(words("records.title"), records(page), when_opened="browse"),
        section(words("files.title"), files(page)),
        section(words("share.title"), share(page)),
    ]


def _turn_buttons(page: Page) -> Node:
    words, table = page.words, page.view.table
    ended = table.match.position.over and not page.view.puzzle
    return row(
        button(words("game.undo"), "undo", enabled=table.can_undo),
        button(words("game.redo"), "redo", enabled=table.can_redo),
        button(words("game.restart"), "restart"),
        button(words("game.replay"), "restart", class_="primary") if ended else None,
        button(words("game.play-from-here"), "play-from-here", class_="primary")
        if table.computer_waits
        else None,
        even=True,
    )


def _seat(page: Page, side: Side) -> Node:
    players = {player: page.words(f"player.{player}") for player in (PERSON, *Level)}
    label = page.words("game.plays", side=page.side_name(side))
    return choice(label, f"seat:{side.order}", players, name_of(page.view.seating.at(side).player))
