"""Tries the open bot in one way at a time, and says what the board should show."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from app.bots.asking import USUAL_MS, Contestant, Fault, Interview
from app.bots.caller import Caller
from app.bots.contest import Contest
from app.bots.exercises import EXERCISES
from app.lab.errand import Errand
from app.lab.library import Library
from app.lab.modes import Fixture, Terms, Trial, Turns
from app.lab.programs import GAMES
from app.lab.shelf import Shelf
from app.lab.transcript import Transcript
from game.chance import MODULUS, Chance
from game.match import Match
from game.phrase import Phrase
from game.search.findings import Level
from game.side import Side

TIME_LIMITS_MS = (100, 500, 1000, USUAL_MS, 5000, 30_000)
MATCH_LENGTHS = (2, 10, 20, 50, 100, 200)
RANDOM_MOVES = (0, 1, 2, 4)


class Mode(StrEnum):
    PLAY = "play"
    STEP = "step"
    MATCH = "match"
    EXERCISE = "exercise"


class Showing(NamedTuple):
    match: Match
    takes_moves: bool = False
    reviewed: bool = False
    better: int | None = None


class Bench:
    def __init__(self, shelf: Shelf, library: Library, seed: int) -> None:
        self.mode = Mode.EXERCISE if shelf.current.exercise in EXERCISES else Mode.PLAY
        self.ms, self.terms = USUAL_MS, Terms()
        self.transcript = Transcript()
        self.fixture: Fixture | None = None
        self.trial: Trial | None = None
        self.errand: Errand | None = None
        self.busy_with: Mode | None = None
        self.stopped: Mode | None = None
        self.restarts = 0
        """Counts the times that the bots' Python must be ended and started anew."""
        self._shelf, self._library, self._chance = shelf, library, Chance(seed)
        self._caller: Caller | None = None
        self._python_is_used = False
        self._followed = shelf.current
        start = self._start
        self.play, self.step = Turns(start, Side.FIRST), Turns(start)

    @property
    def turns(self) -> Turns | None:
        """Of the mode in front."""
        return {Mode.PLAY: self.play, Mode.STEP: self.step}.get(self.mode)

    @property
    def showing(self) -> Showing:
        question = self.errand.question if self.errand and self.busy_with is self.mode else None
        if turns := self.turns:
            return Showing(turns.match, turns.awaits_person and not self.errand)
        if self.mode is Mode.MATCH and (fixture := self.fixture):
            if game := fixture.under_review:
                return Showing(game.match, reviewed=True)
            if not question and fixture.contest.played:
                return Showing(fixture.contest.played[-1].match)
        verdict = self.trial.verdict if self.trial and self.mode is Mode.EXERCISE else None
        if verdict and verdict.match:
            return Showing(verdict.match, better=verdict.better)
        return Showing(question.match if question else self._start)

    def opponents(self) -> dict[str, tuple[str | Phrase, Contestant]]:
        """Each one's name, by its key in `Terms`."""
        examples = self._library.opponents(self._shelf.current.game, self.ms)
        return {
            **{level.value: (Phrase(f"player.{level}"), level) for level in Level},
            **{
                f"example:{name}": (Phrase(f"lab.example.{name}"), bot)
                for name, bot in examples.items()
            },
            **{f"own:{one.id}": (one.file, one.bot) for one in self._shelf.programs},
        }

    def follow_the_shelf(self) -> None:
        """Another bot or another game starts afresh."""
        program, before = self._shelf.current, self._followed
        self._followed = program
        if ":" in self.terms.opponent and self.terms.opponent not in self.opponents():
            self.terms = self.terms._replace(opponent=Terms().opponent)
        if (program.id, program.game) == (before.id, before.game):
            return
        self.stop()
        self.play, self.stopped = Turns(self._start, self.play.person), None
        if self.step.match.setup != self._start.setup:
            self.step = Turns(self._start)
        if program.id != before.id:
            # Or whatever one bot has done to its Python would be the next one's puzzle.
            self._end_python()
            self.trial, self.transcript, self.step.reply = None, Transcript(), None
            if program.exercise in EXERCISES:
                self.mode = Mode.EXERCISE
            elif self.mode is Mode.EXERCISE:
                self.mode = Mode.PLAY

    # Running

    def run(self) -> None:
        """What the mode in front is for. This is the asking that a link's code waits for."""
        program = self._shelf.current
        if self.errand or (self.mode is Mode.EXERCISE and program.exercise not in EXERCISES):
            return
        if program.from_link:
            self._shelf.change(program.id, from_link=False)
        if self.turns is None:
            self.transcript, self._caller = Transcript(), None
        match self.mode:
            case Mode.PLAY if not self.play.awaits_bot:
                self.new_game()
            case Mode.PLAY | Mode.STEP:
                self.ask()
            case Mode.MATCH:
                name, opponent = self.opponents()[self.terms.opponent]
                _, games, random_moves = self.terms
                contest = Contest(self._start, games, self._seed(), random_moves)
                self.fixture = Fixture(contest, (program.file, name))
                self._begin(contest.interview(), (program.bot, opponent))
            case Mode.EXERCISE:
                self.trial = Trial(EXERCISES[program.exercise], program.id)
                self._begin(self.trial.interview(), (program.bot,))

    def new_game(self) -> None:
        """If the person starts, the file is still run now, so that a mistake in it shows."""
        if self.errand or self.mode is not Mode.PLAY:
            return
        program, self.transcript, self._caller = self._shelf.current, Transcript(), None
        self.go_to(self._start)
        if not (self.errand or program.from_link):
            self._begin(self.play.loading(program.file, self._seed()), (program.bot,))

    def ask(self) -> None:
        """For one move, from the code as it is now."""
        turns, program = self.turns, self._shelf.current
        self.stopped = None
        if turns and turns.awaits_bot and not (self.errand or program.from_link):
            self.transcript.turn_to(program.bot)
            self._begin(turns.interview(program.file, self._seed()), (program.bot,))

    def hear(self, reply: str | Fault) -> None:
        if not self.errand:
            return
        self.errand.hear(reply)
        if self.errand.question is None:
            trial = self.trial if self.busy_with is Mode.EXERCISE else None
            self.errand = self.busy_with = None
            if trial and trial.verdict:
                self._shelf.change(trial.program_id, passed=trial.verdict.passed)

    def overhear(self, printed: str) -> None:
        if self.errand:
            self.errand.overhear(printed)

    def stop(self) -> None:
        if self.errand:
            self.abandon()
            self._end_python()

    def abandon(self) -> None:
        """No answer will come."""
        self.transcript.keep_unfinished()
        self.stopped, self.errand, self.busy_with, self._caller = self.busy_with, None, None, None

    def _end_python(self) -> None:
        self.restarts += self._python_is_used
        self._caller, self._python_is_used = None, False

    def _begin(self, interview: Interview[None], seats: Sequence[Contestant]) -> None:
        """A bot that has not changed keeps its variables from one move to the next."""
        if not self._caller or (self._caller.seats, self._caller.ms) != (seats, self.ms):
            self._caller = Caller(seats, self.ms)
        self.errand = Errand(interview, self._caller, self.transcript)
        self.busy_with, self.stopped, self._python_is_used = self.mode, None, True

    # The position

    def go_to(self, match: Match) -> None:
        """By a person's move or wish. In a game, the bot answers."""
        if not (turns := self.turns):
            return
        if self.busy_with is self.mode:
            self.stop()
        turns.go_to(match)
        self.stopped = None
        if self.mode is Mode.PLAY:
            self.ask()

    def take_side(self, side: Side) -> None:
        if self.mode is Mode.PLAY:
            self.play.person = side
            self.go_to(self._start)

    def step_from(self, match: Match) -> None:
        """The end of a game leaves nothing to ask, so that goes back to the bot's last move."""
        game = self.fixture.under_review if self.fixture and self.mode is Mode.MATCH else None
        if game and match.position.over:
            match = Turns(match, game.side).before_last_move or match
        self.mode = Mode.STEP
        self.go_to(match)

    def review(self, number: int | None) -> None:
        if self.fixture and (number is None or 1 <= number <= len(self.fixture.contest.played)):
            self.fixture.reviewed = number

    @property
    def _start(self) -> Match:
        return Match.of(GAMES[self._shelf.current.game])

    def _seed(self) -> int:
        return int(self._chance.fraction() * MODULUS)
