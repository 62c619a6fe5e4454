"""The table alone advances turns and cancels thinking. It takes commands and gives back a view."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from app.options import Autoplay
from app.players import Computer, Player, Turn
from game.match import Match
from game.position import Side
from game.rules.base import Refusal
from game.search.findings import Findings
from scenes.kit.view import Refused, View

IDLE_MS = 2400
REPLY_MS = 420
SELF_PLAY_LINGERS_MS = 900


class Manners(NamedTuple):
    """The turn rules. Games and showcase boards are two presets of these."""

    reply_ms: float = REPLY_MS
    """The computer's shortest pause."""
    turn_ms: float = 800
    """The pause between moves in self-play."""
    ending_ms: float = 1200
    holds_taps: bool = False
    """A tap out of turn waits for its turn."""
    tap_restarts: bool = False
    autoplay: Autoplay = Autoplay.OFF
    moves_are_final: bool = False


class Table:
    def __init__(
        self,
        match: Match,
        players: Mapping[Side, Player],
        stand_ins: Mapping[Side, Computer],
        manners: Manners,
        seed: int,
    ) -> None:
        self.match = match
        self.record = match
        """The match with any moves that were taken back and can be redone."""
        self.players = dict(players)
        self.manners = manners
        self.self_playing = False
        self.frozen = False
        """A still: nothing moves until a person acts."""
        self.effect_running = False
        """The next move waits for the scene."""
        self.earliest = 0
        """The game cannot be taken back to fewer moves than this."""
        self.last_findings: Findings | None = None
        """What the computer saw, if the last move was its own."""
        self.on_move: list[Callable[[Match], None]] = []
        """Called after each move that is played, but not for one that is redone or loaded."""
        self._stand_ins = stand_ins
        self._seed = seed
        self._game_number = 0
        self._claimed = bool(match.moves)
        self._turn: Turn | None = None
        self._held: int | None = None
        self._refused: Refused | None = None
        self._refusals = 0
        self._since_move_ms = self._since_input_ms = 0.0

    @property
    def view(self) -> View:
        mover = self.match.position.to_move
        return View(
            self.match,
            person_to_move=self.awaits_person and not self.self_playing,
            computer_moved=bool(self.match.moves) and self._player(mover.other) is not None,
            self_playing=self.self_playing,
            held=self._held,
            refused=self._refused,
        )

    @property
    def looking_back(self) -> bool:
        return len(self.match.moves) < len(self.record.moves)

    @property
    def awaits_person(self) -> bool:
        """Whether a legal tap would be played."""
        only_looking = self.looking_back and self.manners.moves_are_final
        return self.players[self.match.position.to_move] is None and not only_looking

    # What people do.

    def notice_input(self) -> None:
        """Someone is there, so self-play should not start yet."""
        self._since_input_ms = 0

    def forget_refusal(self) -> None:
        self._refused = None

    def claim(self) -> None:
        """The game is a person's from here on."""
        self.notice_input()
        if self.self_playing:
            self._turn = None
        self._claimed, self.self_playing, self.frozen = True, False, False

    def tap(self, cell: int | None) -> None:
        """A person chose a cell, or with None the stage around the board."""
        if self.match.position.over:
            self._tap_after_the_end()
            return
        if cell is None:
            self.notice_input()
            if self.self_playing:
                self.claim()
            return
        self.claim()
        refusal = self.match.refusal(cell)
        in_turn = self.awaits_person and not self.effect_running
        if refusal and (in_turn or refusal is Refusal.TAKEN):
            self._refuse(cell, refusal)
        elif in_turn:
            self._play(cell)
        elif self.manners.holds_taps:
            self._held = cell

    def open(self, match: Match, shown: int | None = None) -> None:
        """Put another game on the table, with all its moves on the board or only so many."""
        self._game_number += 1
        self.earliest = 0
        self.record = match
        self._show(match if shown is None else match.rewound(shown))
        self.notice_input()
        self._claimed, self.self_playing, self.frozen = bool(match.moves), False, False

    def restart(self) -> None:
        self.open(Match.of(self.match.setup))

    def seat(self, side: Side, player: Player) -> None:
        self.players[side] = player
        self.think_again()

    def think_again(self) -> None:
        """Cancel whatever the computer had in mind."""
        self._turn, self._held, self._since_move_ms = None, None, 0

    def go_to(self, length: int) -> None:
        """Show the game after that many moves. The computer waits while it is in the past."""
        self.claim()
        self._show(self.record.rewound(max(self.earliest, length)))

    def play_from_here(self) -> None:
        """Forget the moves that were taken back."""
        if not self.manners.moves_are_final:
            self.record = self.match

    @property
    def undo_length(self) -> int | None:
        """Where undo leads: a person's last turn, or one move back between two computers."""
        earlier = range(len(self.match.moves) - 1, self.earliest - 1, -1)
        return None if self.manners.moves_are_final else self._first_turn_to_stop_at(earlier)

    @property
    def redo_length(self) -> int | None:
        if not self.looking_back:
            return None
        later = range(len(self.match.moves) + 1, len(self.record.moves))
        return self._first_turn_to_stop_at(later) or len(self.record.moves)

    def undo(self) -> None:
        if (length := self.undo_length) is not None:
            self.go_to(length)

    def redo(self) -> None:
        if (length := self.redo_length) is not None:
            self.go_to(length)

    # What computers do.

    def begin_self_play(self) -> None:
        self.self_playing, self._claimed = True, False
        self.record, self._turn, self._held = self.match, None, None

    def self_play_one_move(self) -> None:
        """Move for whoever is to move, without waiting; after the end, start the next game."""
        if self.match.position.over:
            self.restart()
            self.begin_self_play()
        else:
            self.begin_self_play()
            self._play(self._begin_turn(self._stand_ins[self.match.position.to_move]).move)

    @property
    def thinking(self) -> bool:
        """Whether `think` has work to do."""
        return self._computer is not None and (self._turn is None or self._turn.thinking)

    def think(self) -> None:
        if self._turn:
            self._turn.think()
        elif computer := self._computer:
            self._turn = self._begin_turn(computer)

    def advance(self, ms: float) -> None:
        """Let time pass, and do whatever has fallen due."""
        self._since_move_ms += ms
        self._since_input_ms += ms
        if self._turn:
            self._turn.elapse(ms)
        else:
            self.think()
        due_ms = self.due_in_ms
        if due_ms is None or due_ms > 0 or self.effect_running:
            return
        if self._computer:
            if self._turn and not self._turn.thinking:
                self._play(self._turn.move)
        elif self._held is not None:
            held, self._held = self._held, None
            self.tap(held)
        else:
            self.self_play_one_move()

    @property
    def due_in_ms(self) -> float | None:
        """How soon something happens by itself, if anything will."""
        manners = self.manners
        if self.frozen:
            return None
        if self._computer:
            pause_ms = manners.turn_ms if self.self_playing else manners.reply_ms
            return pause_ms - self._since_move_ms
        if self._held is not None and self.view.person_to_move:
            return 0
        ending_ms = manners.ending_ms + SELF_PLAY_LINGERS_MS if self.match.position.over else 0
        if self.self_playing:
            return ending_ms - self._since_move_ms
        if manners.autoplay is Autoplay.OFF or (
            manners.autoplay is Autoplay.ATTRACT and self._claimed
        ):
            return None
        return max(IDLE_MS - self._since_input_ms, ending_ms - self._since_move_ms)

    @property
    def _computer(self) -> Computer | None:
        """The computer whose move is awaited."""
        if self.match.position.over or self.looking_back or self.frozen:
            return None
        return self._player(self.match.position.to_move)

    def _player(self, side: Side) -> Player:
        return self._stand_ins[side] if self.self_playing else self.players[side]

    def _begin_turn(self, computer: Computer) -> Turn:
        return Turn(computer, self.match, self._seed, self._game_number)

    def _first_turn_to_stop_at(self, lengths: range) -> int | None:
        people = [side for side in Side if self.players[side] is None] or list(Side)
        return next((length for length in lengths if Side.after(length) in people), None)

    def _tap_after_the_end(self) -> None:
        had_its_moment = self._since_move_ms >= self.manners.ending_ms
        if self.self_playing or (self.manners.tap_restarts and had_its_moment):
            self.restart()
        self.notice_input()

    def _refuse(self, cell: int, why: Refusal) -> None:
        self._refusals += 1
        self._refused = Refused(cell, why, self._refusals)

    def _play(self, cell: int) -> None:
        held = self._held if self._computer else None
        findings = self._turn.findings if self._turn else None
        self.record = self.match.play(cell)
        self._show(self.record)
        self.last_findings = findings
        if not self.match.position.over:
            self._held = held
        for listener in self.on_move:
            listener(self.match)

    def _show(self, match: Match) -> None:
        self.match, self.last_findings = match, None
        self._turn, self._held, self._refused, self._since_move_ms = None, None, None, 0
