"""A game's controls: what each one does. `game_markup` lays them out."""

from app.lessons import CoachedPlay
from app.options import NO_OPPONENT
from app.wording import Wording
from game.match import Match
from game.position import Side
from game.search.findings import Level
from stage import effects, sounds
from stage.environment import Environment
from stage.markup import Child
from stage.panels.base import Panel
from stage.panels.coach import CoachControls
from stage.panels.game_markup import GameMarkup

SIDES = {side.order: side for side in Side}
SEEN_ON_THE_BOARD = ("hint", "lens", "show-mistake", "try-again", "next-puzzle", "resume", "paste")


class GamePanel(Panel):
    sitting: CoachedPlay

    def __init__(self, play: CoachedPlay, words: Wording, environment: Environment) -> None:
        super().__init__(play, words, environment)
        self._markup = GameMarkup(play, words, environment.can_go_full_screen)
        self._coach = CoachControls(play, words)
        self.parts.append(self._coach)
        self._link_in_address = True
        play.table.on_move.append(self._sound)

    def scoreboard(self) -> list[Child]:
        return self._markup.clocks()

    def controls(self) -> list[Child]:
        return self._markup.controls(self._coach.in_sight(), self._coach.sections(), self.sharing())

    def notices(self) -> list[Child]:
        return self._markup.notices()

    def take_effects(self) -> list[effects.Effect]:
        # Left in the address, a link would open again on reload, in place of the game since played.
        play = self.sitting
        puzzle = play.attempt.puzzle.number if play.attempt else None
        moved_on = play.changed or puzzle != play.options.puzzle
        if moved_on and self._link_in_address and self.environment.storage_scope:
            self._link_in_address = False
            self.effects.append(effects.forget_fragment())
        return super().take_effects()

    def act(self, action: str, value: str) -> None:
        super().act(action, value)
        if action.partition(":")[0] in SEEN_ON_THE_BOARD:
            self.effects.append(effects.reveal_board())

    def open_file(self, name: str, data: bytes) -> None:
        with self.attempt():
            self.sitting.open_file(name, data)
        self.effects.append(effects.reveal_board())

    def _sound(self, match: Match) -> None:
        play = self.sitting
        has_person = None in play.seats and not play.table.self_playing
        if play.settings.sound and has_person and self.gesture_seen:
            self.effects.append(effects.sound(sounds.for_move(match, play.seats)))

    def do_undo(self, _: str) -> None:
        self.sitting.table.undo()

    def do_redo(self, _: str) -> None:
        self.sitting.table.redo()

    def do_restart(self, _: str) -> None:
        self.sitting.restart()

    def do_go_to(self, length: str) -> None:
        self.sitting.table.go_to(int(length))

    def do_step(self, _: str, moves: str) -> None:
        self.sitting.table.go_to(len(self.sitting.table.match.moves) + int(moves))

    def do_play_from_here(self, _: str) -> None:
        self.sitting.table.play_from_here()

    def do_type(self, text: str) -> None:
        self.sitting.type_cell(text)
        self.effects.append(effects.clear_field("type"))

    def do_seat(self, player: str, side: str) -> None:
        self.sitting.table.seat(SIDES[side], None if player == NO_OPPONENT else Level(player))

    def do_name(self, name: str, side: str) -> None:
        self.sitting.rename(SIDES[side], name)
        self._markup.typed_names[SIDES[side]] = name

    def do_swap_sides(self, _: str) -> None:
        self.sitting.swap_seats()

    def do_setup(self, text: str, option: str) -> None:
        self.sitting.change_setup(option, text)

    def do_width(self, width: str) -> None:
        self.sitting.change_setup("size", f"{width}x{self.sitting.table.match.grid.height}")

    def do_height(self, height: str) -> None:
        self.sitting.change_setup("size", f"{self.sitting.table.match.grid.width}x{height}")

    def do_setting(self, on: str, name: str) -> None:
        self.sitting.change_setting(name, bool(on))

    def do_full_screen(self, _: str) -> None:
        self.effects.append(effects.toggle_full_screen())

    def do_reset_records(self, _: str) -> None:
        self.sitting.records.reset()

    def do_resume(self, _: str, number: str) -> None:
        self.sitting.resume(int(number))

    def do_discard(self, _: str, number: str) -> None:
        self.sitting.shelf.discard(int(number))

    def do_save(self, _: str, extension: str) -> None:
        file_name = f"{self.sitting.board.name}.{extension}"
        self.effects.append(effects.download(file_name, self.sitting.as_file(extension)))

    def do_paste(self, text: str) -> None:
        self.sitting.open_file(self.words("files.pasted"), text.encode(errors="replace"))
        self.effects.append(effects.clear_field("paste"))
