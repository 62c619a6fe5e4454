"""A game's controls, laid out: a few in sight, and the rest folded away until wanted."""

from collections.abc import Iterable
from functools import lru_cache

from app import status
from app.clocks import clock_face
from app.lessons import CoachedPlay
from app.options import NO_OPPONENT
from app.storage.records import OPPONENTS, Tally
from app.wording import Wording
from game.files.formats import writers
from game.files.record import LONGEST_NAME, clean_name
from game.position import Side
from game.rules.gomoku import Rule
from game.search.findings import Level
from game.setup import SIDE_LENGTHS, Game
from stage.markup import Child, Node, button, checkbox, choice, field, node, row, section


class GameMarkup:
    def __init__(self, play: CoachedPlay, words: Wording, can_go_full_screen: bool) -> None:
        self.play = play
        self.words = words
        self.typed_names = dict.fromkeys(Side, "")
        """As typed: a field must keep the space after a first name while the rest follows."""
        self._can_go_full_screen = can_go_full_screen
        self._clock_faces: object = None
        self._clocks: list[Child] = []

    def notices(self) -> list[Child]:
        notices: list[Child] = []
        for notice in self.play.notices:
            way_back = None
            if notice.key == "notice.set-aside" and self.play.last_set_aside is not None:
                way_back = button(self.words("files.go-back"), f"resume:{self.play.last_set_aside}")
            notices.append(node("p", self.words.say(notice), way_back))
        return notices

    def clocks(self) -> list[Child]:
        """Asked for on every frame, so it is laid out again only when it reads differently."""
        play, clocks = self.play, self.play.clocks
        running = play.table.match.position.to_move if play.clocks_run else None
        times = clocks.first, clocks.second, clocks.move, clocks.game
        faces = [ms // 1000 for ms in times], running, play.names, play.settings
        if faces != self._clock_faces:
            self._clock_faces = faces
            labels = *map(self._who, Side), self.words("clock.move"), self.words("clock.game")
            marks = *("running" if side is running else None for side in Side), None, None
            tiles = [
                node("div", node("dt", label), node("dd", clock_face(ms)), class_=mark)
                for label, ms, mark in zip(labels, times, marks, strict=True)
            ]
            self._clocks = [node("dl", *tiles, class_="clocks")]
        return self._clocks

    def controls(self, way_on: Child, coaching: list[Child], sharing: list[Child]) -> list[Child]:
        words = self.words
        return [
            self._turn_buttons(),
            way_on,
            None if self.play.attempt else row(*map(self._seat, Side)),
            node("p", words.say(status.rule_in_force(self.play.view)), class_="hint rule"),
            *coaching,
            section(words("moves.title"), self._moves()),
            section(words("settings.title"), self._settings()),
            section(words("records.title"), self._records()),
            section(words("files.title"), self._files()),
            section(words("share.title"), sharing),
        ]

    def _side_name(self, side: Side) -> str:
        return self.words.say(status.side_name(self.play.view, side))

    def _name(self, side: Side) -> str:
        return self.play.names[side is Side.SECOND]

    def _who(self, side: Side) -> str:
        return self._name(side) or self._side_name(side)

    def _player(self, side: Side) -> str:
        return self.play.seats[side is Side.SECOND] or NO_OPPONENT

    def _turn_buttons(self) -> Node:
        words, table = self.words, self.play.table
        stuck = table.looking_back and not (table.awaits_person or table.manners.moves_are_final)
        return row(
            button(words("game.undo"), "undo", enabled=table.undo_length is not None),
            button(words("game.redo"), "redo", enabled=table.redo_length is not None),
            button(words("game.restart"), "restart"),
            button(words("game.replay"), "restart", class_="primary")
            if table.match.position.over and not self.play.attempt
            else None,
            button(words("game.play-from-here"), "play-from-here", class_="primary")
            if stuck
            else None,
            even=True,
        )

    def _seat(self, side: Side) -> Node:
        players = {player: self.words(f"player.{player}") for player in (NO_OPPONENT, *Level)}
        label = self.words("game.plays", side=self._side_name(side))
        return choice(label, f"seat:{side.order}", players, self._player(side))

    def _moves(self) -> list[Child]:
        words, table = self.words, self.play.table
        grid, shown = table.match.grid, len(table.match.moves)
        names = [self._side_name(side) for side in Side]
        moves = [
            _move_option(ply + 1, names[ply % 2], grid.name(cell))
            for ply, cell in enumerate(table.record.moves)
        ]
        start = node("option", words("moves.start"), value="0")
        listed = node(
            "select", start, *moves, id="go-to", size=6, data_do="go-to", value=str(shown)
        )
        typed = node(
            "input",
            id="type",
            type="text",
            placeholder=grid.name(grid.centre),
            autocomplete="off",
            autocapitalize="none",
            enterkeyhint="go",
        )
        return [
            self._form("type", field(words("moves.type"), typed, "type"), words("moves.place")),
            field(words("moves.list"), listed, "go-to"),
            row(
                button(words("moves.earlier"), "step:-1", enabled=shown > table.earliest),
                button(words("moves.later"), "step:1", enabled=table.looking_back),
                even=True,
            ),
        ]

    def _form(self, action: str, entry: Node, submit: str) -> Node:
        return node("form", entry, node("button", submit, type="submit"), data_do=action)

    def _settings(self) -> list[Child]:
        words, settings = self.words, self.play.settings._asdict()
        if self.play.board.game is not Game.GOMOKU:
            del settings["black_and_white"]
        starts = node("p", words("settings.starts", player=self._starter()), class_="hint field")
        return [
            *self._setup(),
            row(starts, button(words("settings.swap"), "swap-sides")),
            row(*map(self._name_field, Side)),
            node(
                "div",
                *(
                    checkbox(words(f"settings.{name}"), f"setting:{name}", on)
                    for name, on in settings.items()
                ),
            ),
            row(button(words("settings.full-screen"), "full-screen"))
            if self._can_go_full_screen
            else None,
        ]

    def _starter(self) -> str:
        player = self._player(Side.FIRST)
        return self._who(Side.FIRST) if player == NO_OPPONENT else self.words(f"player.{player}")

    def _setup(self) -> list[Child]:
        words, setup = self.words, self.play.table.match.setup
        sides = _numbers(*SIDE_LENGTHS[setup.game])
        width, height = map(str, setup.grid)
        if setup.game is Game.GOMOKU:
            sizes = {side: f"{side} × {side}" for side in sides}
            rules = {rule.value: words(f"settings.rule.{rule}") for rule in Rule}
            size = choice(words("settings.size"), "setup:size", sizes, width)
            return [row(size, choice(words("settings.rule"), "setup:rule", rules, setup.rule))]
        if setup.game is Game.TIC_TAC_TOE:
            lines = _numbers(*setup.line_range)
            return [
                row(
                    choice(words("settings.width"), "width", sides, width),
                    choice(words("settings.height"), "height", sides, height),
                    choice(words("settings.line"), "setup:line", lines, str(setup.line)),
                )
            ]
        return []

    def _name_field(self, side: Side) -> Node:
        action, name, typed = f"name:{side.order}", self._name(side), self.typed_names[side]
        value = typed if clean_name(typed) == name else name
        entry = node(
            "input", id=action, type="text", maxlength=LONGEST_NAME, data_do=action, value=value
        )
        return field(self.words("settings.name", side=self._side_name(side)), entry, action)

    def _records(self) -> list[Child]:
        words, tallies = self.words, self.play.records.tallies()
        if not tallies:
            return [node("p", words("records.none"), class_="hint")]
        two_people = words("records.two-people", side=self._side_name(Side.FIRST))
        heads = [node("th", words(f"records.{name}")) for name in ("against", *Tally._fields)]
        rows = [
            node(
                "tr",
                node(
                    "th",
                    two_people if opponent == NO_OPPONENT else words(f"player.{opponent}"),
                    scope="row",
                ),
                *(node("td", str(games)) for games in tallies[opponent]),
            )
            for opponent in OPPONENTS
            if opponent in tallies
        ]
        return [
            node("table", node("thead", node("tr", *heads)), node("tbody", *rows)),
            row(button(words("records.reset"), "reset-records")),
        ]

    def _files(self) -> list[Child]:
        words = self.words
        saves = [
            button(words(f"files.save.{extension}"), f"save:{extension}")
            for extension in writers(self.play.board.game)
        ]
        pasted = field(words("files.paste"), node("textarea", id="paste", rows=2), "paste")
        return [
            row(
                *saves,
                node("label", words("files.open"), node("input", type="file"), class_="file"),
            ),
            self._form("paste", pasted, words("files.open-pasted")),
            *self._set_aside(),
        ]

    def _set_aside(self) -> Iterable[Child]:
        words = self.words
        for number, game in self.play.shelf.set_aside().items():
            width, height = game.record.grid
            about = words("files.set-aside", width=width, height=height, count=game.shown)
            yield row(
                node("p", about, class_="hint field"),
                button(words("files.resume"), f"resume:{number}"),
                button(words("files.discard"), f"discard:{number}"),
            )


@lru_cache(maxsize=512)
def _move_option(number: int, side: str, cell: str) -> Node:
    return node("option", f"{number}. {side} {cell}", value=str(number))


def _numbers(low: int, high: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(low, high + 1)}
