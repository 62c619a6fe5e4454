"""The border where the strings of the lab's controls, and of its address, take effect."""

from collections.abc import Mapping
from contextlib import suppress

from app.bots.asking import LONGEST_SOURCE
from app.bots.exercises import EXERCISES
from app.lab.bench import MATCH_LENGTHS, RANDOM_MOVES, TIME_LIMITS_MS, Bench, Mode
from app.lab.library import EXAMPLES, Library
from app.lab.links import link_options, program_in
from app.lab.programs import GAMES, Program, file_name, source_in, stem_of
from app.lab.shelf import Shelf
from app.options import fragment
from game.errors import InputError, excerpt
from game.notation import read_moves
from game.phrase import Phrase
from game.side import SIDES
from stage import effects
from stage.desk import Handover
from stage.effects import Effect
from stage.environment import Environment
from stage.lab import effects as lab_effects
from stage.lab.desk import Desk, Drawer


def link_to(program: Program, environment: Environment) -> str:
    return environment.page + fragment(link_options(program))


class Controls:
    def __init__(
        self, shelf: Shelf, library: Library, link: Mapping[str, str], environment: Environment
    ) -> None:
        self.desk = Desk()
        self.effects: list[Effect] = []
        self._shelf, self._library, self._environment = shelf, library, environment
        try:
            self._follow(link)
        except InputError as error:
            self.say(error.phrase)
        if shelf.has_unreadable:
            self.say(Phrase("lab.notice.unreadable"))
        shelf.settle(library.new())
        self.bench = Bench(shelf, library, environment.entropy)
        if link.keys() - {"lang"} and not shelf.failing:
            self.effects.append(effects.forget_fragment())

    def say(self, notice: Phrase) -> None:
        self.desk = self.desk._replace(notice=notice, just_deleted=None)

    def act(self, action: str, value: str) -> None:
        """One that is unknown, malformed or stale is ignored."""
        name, _, detail = action.partition(":")
        self.desk = self.desk._replace(refusal=None, no_python=None, handover=None)
        with suppress(ValueError, LookupError):
            if name == "file":
                self._file(*detail.partition(":")[::2], value)
            elif name == "handed-over":
                self.desk = self.desk._replace(handover=Handover(value))
                self.effects += [lab_effects.focus("#link")] * (value == Handover.REFUSED)
            elif name == "too-long":
                file, most = self._shelf.current.file, f"{LONGEST_SOURCE:,}"
                self.say(Phrase("lab.error.too-long", name=file, most=most))
            elif name == "line":
                self.effects.append(lab_effects.go_to_line(int(value)))
            elif name == "set":
                self._set(detail, value)
            else:
                self._try(name, detail, value)

    def open_file(self, name: str, data: bytes) -> None:
        if self.desk.drawer:  # Of several files, only the first finds it open.
            self._put_away()
        try:
            source = source_in(data, name)
        except InputError as error:
            self.say(error.phrase)
            return
        program = Program(file_name(name), source, self._shelf.current.game)
        self._shelf.add_once(self._library.recognised(program))

    def _follow(self, link: Mapping[str, str]) -> None:
        if "code" in link:
            self._shelf.add_once(self._library.recognised(program_in(link)))
        elif (name := link.get("exercise")) in EXERCISES:
            self._open_exercise(name)
        elif (name := link.get("example")) in EXAMPLES:
            self._shelf.add_once(self._library.example(name))
        elif (name := link.get("exercise", link.get("example"))) is not None:
            raise InputError("lab.error.unknown", name=excerpt(name))
        elif "bot" in link:
            raise InputError("lab.error.link")

    def _open_exercise(self, name: str) -> None:
        shelf, starter = self._shelf, self._library.starter(name)
        begun = [one for one in shelf.programs if one.exercise == name and not one.from_link]
        # A teacher's own comes before those that were handed in.
        begun.sort(key=lambda one: (stem_of(one.name) != starter.name, -one.changed_ms))
        shelf.open(begun[0].id) if begun else shelf.add(starter)

    def _file(self, verb: str, detail: str, value: str) -> None:
        shelf, program, drawer = self._shelf, self._shelf.current, self.desk.drawer
        match verb:
            case "open":
                shelf.open(value)
                self._put_away()
            case "drawer":
                self._pull(None if drawer == detail else Drawer(detail))
            case "close" if drawer:
                self._pull(None)
                self.effects.append(lab_effects.focus(f'[data-do="file:drawer:{drawer}"]'))
            case "blank" | "example" | "exercise" | "starter" | "restore":
                self._bring(verb, detail)
            case "rename":
                shelf.rename(value)
                self._file("close", "", "")
            case "download":
                self.effects.append(effects.download(program.file, program.source))
            case "copy-link":
                self.effects.append(effects.copy(link_to(program, self._environment)))
            case "delete" if value == program.id:
                shelf.change(program.id, deleted=True)
                shelf.settle(self._library.new(program.game))
                told = Phrase("lab.notice.deleted", name=program.file)
                self.desk = self.desk._replace(drawer=None, notice=told, just_deleted=program.id)
            case "empty-deleted":
                shelf.empty_deleted()
                self.desk = self.desk._replace(notice=None, just_deleted=None)
                self.effects.append(lab_effects.focus('[data-do="file:blank"]'))
            case "dismiss":
                self._put_away()
                self.effects.append(lab_effects.focus("#bots"))

    def _bring(self, kind: str, name: str) -> None:
        shelf, game = self._shelf, self._shelf.current.game
        if kind == "blank":
            shelf.add(self._library.new(game))
        elif kind == "example":
            shelf.add_once(self._library.example(name, game))
        elif kind == "exercise":
            self._open_exercise(name)
        elif kind == "starter":
            shelf.add_once(self._library.starter(name))
        else:
            shelf.restore(name, self._library.blank)
        self._put_away()
        is_a_task = kind in ("exercise", "starter")
        self.effects.append(lab_effects.focus("#task" if is_a_task else "#bots"))

    def _pull(self, drawer: Drawer | None) -> None:
        self.desk = self.desk._replace(drawer=drawer)
        if drawer:
            self.effects.append(lab_effects.focus(".drawer :is(input, button)"))

    def _put_away(self) -> None:
        self.desk = self.desk._replace(drawer=None, notice=None, just_deleted=None)

    def _set(self, name: str, value: str) -> None:
        bench = self.bench
        match name:
            case "game" if value in GAMES:
                self._shelf.change(self._shelf.current.id, game=value)
            case "exercise" if value in EXERCISES:
                game = self._library.starter(value).game
                self._shelf.change(self._shelf.current.id, exercise=value, game=game, passed=False)
                self.effects.append(lab_effects.focus("#task"))
            case "ms" if int(value) in TIME_LIMITS_MS:
                bench.ms = int(value)
            case "side":
                bench.take_side(SIDES[value])
            case "opponent" if value in bench.opponents():
                bench.terms = bench.terms._replace(opponent=value)
            case "games" if int(value) in MATCH_LENGTHS:
                bench.terms = bench.terms._replace(games=int(value))
            case "random-moves" if int(value) in RANDOM_MOVES:
                bench.terms = bench.terms._replace(random_moves=int(value))

    def _try(self, action: str, detail: str, value: str) -> None:
        bench, turns = self.bench, self.bench.turns
        match action:
            case "mode":
                bench.mode = Mode(detail)
            case "run":
                bench.run()
            case "stop":
                bench.stop()
            case "new-game":
                bench.new_game()
                self.effects.append(lab_effects.focus("#run"))
            case "take-back" if turns and (earlier := turns.before_last_move):
                bench.go_to(earlier)
            case "clear" if turns:
                bench.go_to(turns.match.rewound(0))
            case "moves" if turns and bench.mode is Mode.STEP:
                try:
                    bench.go_to(read_moves(turns.match.setup, value))
                except InputError as error:
                    self.desk = self.desk._replace(refusal=error.phrase)
            case "review" if bench.fixture:
                left = bench.fixture.reviewed
                bench.review(int(detail) if detail else None)
                back = f'[data-do="review:{left}"]'
                self.effects.append(lab_effects.focus("#reviewed" if detail else back))
            case "clear-output":
                bench.transcript.clear()
