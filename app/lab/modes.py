"""The four ways to try a bot. Each has a position of its own, and an interview that changes it."""

from typing import NamedTuple

from app.bots.asking import Answer, Interview, Question, Trouble, move_from
from app.bots.contest import Contest, Played
from app.bots.exercises import Exercise, Verdict
from app.lab.errand import ONLY_LOAD
from game.match import Match
from game.phrase import Phrase
from game.search.findings import Level
from game.side import Side


class Reply(NamedTuple):
    file: str
    answer: Answer
    move: int | Trouble


class Turns:
    """A position that a person and a bot both move in: to play it, or to step it."""

    def __init__(self, match: Match, person: Side | None = None) -> None:
        """Without a `person`'s side, either may move for both."""
        self.match, self.person = match, person
        self.reply: Reply | None = None
        """The bot's, if nothing has happened since."""
        self.just_loaded = False

    @property
    def awaits_bot(self) -> bool:
        position = self.match.position
        return not position.over and position.to_move is not self.person

    @property
    def awaits_person(self) -> bool:
        return not (self.match.position.over or (self.person and self.awaits_bot))

    @property
    def before_last_move(self) -> Match | None:
        """Before the person's own, in a game against the bot."""
        plies = reversed(range(len(self.match.moves)))
        ply = next((one for one in plies if self.person in (None, self.match.mover(one))), None)
        return None if ply is None else self.match.rewound(ply)

    def go_to(self, match: Match) -> None:
        self.match, self.reply, self.just_loaded = match, None, False

    def loading(self, file: str, seed: int) -> Interview[None]:
        answer = yield Question(self.match, function=ONLY_LOAD, seed=seed)
        self.reply = answer.trouble and Reply(file, answer, answer.trouble)
        self.just_loaded = not answer.trouble

    def interview(self, file: str, seed: int) -> Interview[None]:
        self.reply = None
        answer = yield Question(self.match, seed=seed)
        move = move_from(answer, self.match)
        self.reply = Reply(file, answer, move)
        if not isinstance(move, Trouble):
            self.match = self.match.play(move)


class Terms(NamedTuple):
    """Of the next match."""

    opponent: str = Level.EASY
    """A level, `example:NAME` or `own:ID`."""
    games: int = 20
    random_moves: int = 0


class Fixture:
    """A match that is being played, or was."""

    def __init__(self, contest: Contest, names: tuple[str, str | Phrase]) -> None:
        self.contest, self.names = contest, names
        self.reviewed: int | None = None
        """The number of a game, from 1."""

    @property
    def under_review(self) -> Played | None:
        return self.contest.played[self.reviewed - 1] if self.reviewed else None

    def forfeit_in(self, game: Played) -> Phrase | None:
        return game.forfeit and game.forfeit.of(self.names[game.result == "won"])


class Trial:
    """One check of an exercise."""

    def __init__(self, exercise: Exercise, program_id: str) -> None:
        self.exercise, self.program_id = exercise, program_id
        self.verdict: Verdict | None = None

    def interview(self) -> Interview[None]:
        self.verdict = yield from self.exercise.check()
