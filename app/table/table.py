"""The table alone makes moves. Commands go in, events come out, and its state is its own."""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import Any, assert_never

from app import commands
from app.commands import GoTo, TableCommand, Walk
from app.events import Change, Ended, Event, Moved, Notice
from app.table import referee
from app.table.offer import DrawOffer
from app.table.seats import Author, Computer
from app.table.state import TableState, TableView, TurnRules
from app.table.turns import Turns
from app.thinking.turn import Turn, allowance_ms
from game.errors import InputError
from game.files.record import clean_name
from game.grid import PASS
from game.history import History
from game.notation import play_moves
from game.openings import PROPOSED, Swap2Reply
from game.outcome import Outcome, Reason
from game.phrase import Phrase
from game.rules.base import Refusal
from game.search.findings import Findings, Level
from game.search.memory import Memory
from game.side import Side
from game.tree import Path, Tree, shared_moves
from scenes.kit.view import Refused

DECLINED = Phrase("notice.declined")


class Table:
    def __init__(
        self,
        state: TableState,
        rules: Callable[[], TurnRules],
        seed: int = 0,
        game_number: int = 0,
        *,
        earliest: int = 0,
        self_play: bool = False,
    ) -> None:
        self._state, self._rules = state, rules
        self._chance = seed, game_number
        self._earliest = earliest
        self._self_play = self_play
        self._browsing = state.history.line.position.over and state.retry_from is None
        """The moves are being read, not taken back, so no clock runs for it."""
        self._turn: Turn | None = None
        self._memory = Memory()
        self._offer: DrawOffer | None = None
        self._offered_at: Path | None = None
        self._held: int | None = None
        self._refused: Refused | None = None
        self._refusals = 0
        self._turned_away: int | None = None
        self._for_friend = False
        """The friend's next move is being entered here."""
        self._quiet_ms = 0.0
        self._known: Turns | None = None

    @property
    def state(self) -> TableState:
        return self._state

    @property
    def _history(self) -> History:
        return self._state.history

    @property
    def _turns(self) -> Turns:
        final = self._rules().moves_are_final
        if self._known is None or self._known.final != final:
            self._known = Turns(self._state, final, self._for_friend, self._earliest)
        return self._known

    def _set(self, **changes: Any) -> None:
        self._put(replace(self._state, **changes))

    def _put(self, state: TableState) -> None:
        self._state, self._known = state, None

    @property
    def view(self) -> TableView:
        state, turns = self._state, self._turns
        return TableView(
            state.history,
            turns.seating,
            self._earliest,
            looking_back=not turns.at_live,
            may_move=turns.may_move,
            awaits_person=turns.awaits_person,
            can_undo=turns.undo_ply is not None,
            can_retry=turns.may_take_back,
            self_playing=self._self_play,
            held=self._held,
            refused=self._refused,
            awaits_friend=turns.seat.by_link and turns.may_move and not self._for_friend,
            turned_away=self._turned_away,
            is_study=state.is_study,
            actor=turns.actor,
            time=state.time,
            swap2=state.swap2,
            awaits_choice=turns.awaits_choice,
            offered_by=self._offer.side if self._offer else None,
            may_offer=self._offered_at != state.live,
            fixed_by=turns.fixed_by,
            may_pass=turns.awaits_person and turns.may_pass,
            live_turn=turns.live_turn,
        )

    # Commands

    def handle(self, command: TableCommand) -> list[Event]:
        seating = self._turns.seating
        match command:
            case commands.Tap(cell):
                return self._tap(cell)
            case commands.TypeCell(text):
                return self._type(text)
            case commands.PlayLine(moves):
                return self._add_line(moves) if self._state.is_study else []
            case commands.TakeSide(side):
                return self._take(side) if self._turns.awaits_choice else []
            case Walk():
                return self._walk(command)
            case GoTo(ply):
                return self._browse(self._history.at(max(self._earliest, ply)))
            case commands.FollowBranch(index):
                branches = () if self._state.is_study else self._history.tree.branches
                return self.visit(branches[index].moves) if 0 <= index < len(branches) else []
            case commands.SetPlayer(side, player):
                self._set(
                    seating=seating.with_player(seating.number(side), player), retry_from=None
                )
                return self._show(self._history)
            case commands.Rename(side, name):
                named = self._state.seating.with_name(seating.number(side), clean_name(name))
                self._set(seating=named)
                return [Change.TABLE]
            case _:
                assert_never(command)

    def visit(self, line: Path, ply: int | None = None, *, retry: bool = False) -> list[Event]:
        """Show some moves of a line of this game; with `retry`, for a person to play on from."""
        if line not in self._history.tree or (retry and not self._turns.may_take_back):
            return []
        history = self._history.to(line)
        events = self._browse(history if ply is None else history.at(ply))
        self._set(retry_from=ply if retry else None)
        self._browsing = not retry
        return events

    def receive(self, path: Path, author: Author) -> list[Event]:
        """Moves that were made elsewhere, given from the start of the game."""
        known = shared_moves(path, self._state.live)
        if known < len(self._state.live) and not self._turns.may_take_back:
            return []
        history = replace(self._history, ending=None).to(path[:known])
        for cell in path[known:]:
            history = history.play(cell, author)
        self._set(live=history.match.moves, retry_from=None)
        return self._show(replace(history, ending=self._history.ending))

    def rework(self, tree: Tree) -> list[Event]:
        """A study's tree has been edited. The position stays, if it is still there."""
        history, live = self._history.with_tree(tree), self._state.live
        self._set(live=live if live in tree else history.match.moves, retry_from=None)
        if history.match == self._history.match:
            self._set(history=history)
            return [Change.TABLE]
        return self._show(history)

    def merge(self, other: TableState) -> None:
        """Take in what another tab has made of this game."""
        if referee.whose_turn(other) != referee.whose_turn(self._state):
            self._turn, self._offer, self._for_friend = None, None, False
        self._put(referee.merged(self._state, other))

    def forget_refusal(self) -> None:
        self._refused = self._turned_away = None

    def _tap(self, cell: int | None) -> list[Event]:
        match, turns = self._history.match, self._turns
        if cell is None or match.position.over or not (cell == PASS or 0 <= cell < match.grid.size):
            return []
        refusal, self._turned_away = match.refusal(cell), None
        in_turn = turns.awaits_person and not self._rules().effect_running
        if cell == PASS:
            return self._play(cell) if in_turn and turns.may_pass else []
        if refusal and (in_turn or refusal is Refusal.TAKEN):
            self._refusals += 1
            self._refused = Refused(cell, refusal, self._refusals)
        elif in_turn:
            return self._play(cell)
        elif self._rules().holds_taps and (turns.awaits_person or turns.awaited_computer):
            self._held = cell
        elif not turns.awaits_person:
            self._refused, self._turned_away = None, cell
        return [Change.REDRAW]

    def _type(self, text: str) -> list[Event]:
        match, turns = self._history.match, self._turns
        typed = play_moves(match, text).moves[len(match.moves) :]
        if self._state.is_study and len(typed) > 1:
            return self._add_line(typed)
        if len(typed) != 1 or (typed == (PASS,) and turns.in_swap2):
            raise InputError("error.typed.not-one", example=match.grid.name(match.grid.centre))
        if not turns.may_move:
            raise InputError(f"error.typed.{turns.fixed_by}")
        if not turns.awaits_person:
            raise InputError(
                "error.typed.choice" if turns.awaits_choice else "error.typed.out-of-turn"
            )
        return self._tap(typed[0])

    def _add_line(self, moves: Path) -> list[Event]:
        history = self._history
        for cell in moves:
            if not (cell == PASS or 0 <= cell < history.match.grid.size) or history.match.refusal(
                cell
            ):
                return []
            history = history.play(cell, Author.PERSON)
        self._set(live=history.match.moves)
        return self._show(history)

    def _walk(self, walk: Walk) -> list[Event]:
        history, turns = self._history, self._turns
        if walk in (Walk.EARLIER, Walk.LATER):
            return self.handle(GoTo(history.ply + (1 if walk is Walk.LATER else -1)))
        if walk is Walk.PLAY_ON and turns.may_move and turns.seat.by_link:
            self._for_friend, self._known = True, None
            return [Change.REDRAW]
        if walk is Walk.PLAY_ON and turns.may_move:
            self._set(live=history.match.moves)
            return self._show(history)
        if walk is Walk.UNDO and turns.undo_ply is not None:
            return self._show(history.at(turns.undo_ply))
        if walk is Walk.REDO and not history.at_end:
            return self._show(history.at(turns.redo_ply))
        return []

    # Ending without a move

    def end(self, outcome: Outcome) -> list[Event]:
        self._put(referee.ended(self._state, outcome))
        self._show(self._history)
        return [Ended(self._history.match)]

    def offer_draw(self, side: Side) -> list[Event]:
        """Once a move: weighing an offer takes the computer's time."""
        state = self._state
        if self._offered_at == state.live:
            return []
        match, to_computer = state.history.to(state.live).match, state.seating.at(side.other).player
        self._offer, self._offered_at = DrawOffer(match, side, bool(to_computer)), state.live
        return [Change.REDRAW]

    def answer_offer(self, accepts: bool) -> list[Event]:
        """A person's answer."""
        return self._close_offer(accepts) if self._offer and not self._offer.job else []

    def _close_offer(self, accepted: bool) -> list[Event]:
        self._offer = None
        return self.end(Outcome(None, Reason.AGREEMENT)) if accepted else [Notice(DECLINED)]

    # Time

    @property
    def thinking(self) -> bool:
        """Whether `think` has work to do."""
        if self._offer and self._offer.job:
            return self._offer.job.running
        return bool(self._turns.awaited_computer) and (self._turn is None or self._turn.job.running)

    @property
    def thinks_at_full_strength(self) -> bool:
        turns, weighs_a_draw = self._turns, bool(self._offer and self._offer.job)
        return weighs_a_draw or turns.in_swap2 or turns.awaited_computer is Level.BEST

    def think(self) -> None:
        if self._offer and self._offer.job:
            self._offer.job.step()
        elif self._turn:
            self._turn.job.step()
        elif computer := self._turns.awaited_computer:
            self._turn = self._turn_of(computer)

    def _turn_of(self, computer: Computer) -> Turn:
        state, turns, match = self._state, self._turns, self._history.match
        swaps = turns.in_swap2 and (turns.asks or not match.moves)
        allowed_ms = inf
        if state.time and self.running_clock is not None:
            left_ms = state.clocks.left(turns.actor, state.time)
            allowed_ms = allowance_ms(left_ms, state.time.increment_ms)
        return Turn(computer, match, self._chance, swaps, allowed_ms, self._memory)

    @property
    def quiet_ms(self) -> float:
        """How long this position has been on the board."""
        return self._quiet_ms

    @property
    def due_in_ms(self) -> float | None:
        """How soon a move is made without being asked for, if one will be."""
        if self._offer and self._offer.job:
            return 0
        if self._turns.awaited_computer:
            rules = self._rules()
            pause_ms = rules.self_play_ms if self._self_play else rules.reply_ms
            if self._state.time:
                pause_ms = min(pause_ms, self._turn.allowed_ms / 2) if self._turn else 0
            return pause_ms - self._quiet_ms
        return 0 if self._held is not None and self._turns.awaits_person else None

    def moves_within(self, ms: float) -> bool:
        due_ms = self.due_in_ms
        ready = not (self.thinking or self._rules().effect_running)
        return ready and due_ms is not None and due_ms <= ms

    def advance(self, ms: float) -> list[Event]:
        """Let time pass, and make the move that has fallen due."""
        self._quiet_ms += ms
        if self._offer and (job := self._offer.job):
            job.elapse(ms)
            return [] if job.running else self._close_offer(self._offer.is_accepted)
        if self._turn:
            self._turn.job.elapse(ms)
        else:
            self.think()
        due_ms = self.due_in_ms
        if due_ms is None or due_ms > 0 or self._rules().effect_running:
            return []
        if self._turn:
            return [] if self._turn.job.running else self.move_at_once()
        held, self._held = self._held, None
        return self._tap(held)

    def move_at_once(self) -> list[Event]:
        """The computer plays the best that it has found so far."""
        if self._turn is None:
            self.think()
        if self._turn is None:
            return []
        found = self._turn.job.found
        if not isinstance(found, Swap2Reply):
            return self._play(self._turn.move_for(found), found)
        events = self._take(found.side) if self._turns.asks else []
        return events + [event for cell in found.stones for event in self._play(cell)]

    @property
    def running_clock(self) -> int | None:
        """The number of the seat whose time is passing."""
        return self._turns.running_clock(self._browsing)

    def runs_out_within(self, ms: float) -> bool:
        state, seat = self._state, self.running_clock
        return bool(state.time and seat is not None and state.clocks.left(seat, state.time) <= ms)

    def run_clock(self, ms: float) -> list[Event]:
        state, seat = self._state, self.running_clock
        if seat is None:
            return []
        if state.time and self.runs_out_within(ms):
            self._set(clocks=state.clocks.run(seat, state.clocks.left(seat, state.time)))
            return self.end(referee.loss_on_time(state, seat))
        # Not through `_set`: this comes every frame, and changes nobody's turn.
        self._state = replace(state, clocks=state.clocks.run(seat, ms))
        if self._turn:
            self._turn.watch(self._state.clocks.move)
        return []

    # Changing the position

    def _play(self, cell: int, findings: Findings | None = None) -> list[Event]:
        author = Author.LINK if self._for_friend else Author.of(self._turns.seat.player)
        held, running = self._held, self.running_clock
        history = self._history.play(cell, author)
        self._set(live=history.match.moves)
        self._show(history)
        self._put(referee.acted(self._state, running, self._turns.actor))
        if findings and not history.match.position.over:
            self._held = held
        return [Moved(history.match, author, self._self_play, findings)]

    def _take(self, side: Side | None) -> list[Event]:
        swap2, running = self._state.swap2, self.running_clock
        if swap2 is None or (side is None and swap2.due != PROPOSED):
            return []
        self._put(referee.side_taken(self._state, swap2, side))
        self._put(referee.acted(self._state, running, self._turns.actor))
        return self._show(self._history)

    def _browse(self, history: History) -> list[Event]:
        events = self._show(history)
        self._browsing = True
        return events

    def _show(self, history: History) -> list[Event]:
        state = self._state
        if history.ply != state.history.ply and not state.time:
            self._set(clocks=replace(state.clocks, move=0))
        if state.retry_from is not None and history.ply < state.retry_from:
            self._set(retry_from=None)
        self._turn, self._held, self._refused, self._quiet_ms = None, None, None, 0
        self._offer, self._turned_away, self._for_friend, self._browsing = None, None, False, False
        self._set(history=history)
        return [Change.TABLE]
