"""Everything that can be asked of a board, grouped by who answers.

A command with nothing to carry is a member of an enum. One that has gone stale is ignored.
"""

from dataclasses import dataclass
from enum import Enum, auto

from game.search.findings import Level
from game.side import Side

# The table


class Walk(Enum):
    UNDO = auto()
    REDO = auto()
    EARLIER = auto()
    LATER = auto()
    PLAY_ON = auto()


@dataclass(frozen=True)
class Tap:
    cell: int | None
    """None is the stage around the board."""


@dataclass(frozen=True)
class TypeCell:
    text: str


@dataclass(frozen=True)
class GoTo:
    ply: int


@dataclass(frozen=True)
class FollowBranch:
    index: int


@dataclass(frozen=True)
class SetPlayer:
    side: Side
    player: Level | None


@dataclass(frozen=True)
class Rename:
    side: Side
    name: str


TableCommand = Walk | Tap | TypeCell | GoTo | FollowBranch | SetPlayer | Rename

# The activities


class Begin(Enum):
    RESTART = auto()
    RESET = auto()
    """Back to the position that the board's options give."""
    SWAP_SIDES = auto()
    NEXT_PUZZLE = auto()
    OWN_GAME = auto()
    """Leave the puzzles."""


@dataclass(frozen=True)
class ChangeSetup:
    option: str
    """`size`, `width`, `height`, `line` or `rule`."""
    text: str


@dataclass(frozen=True)
class StartPuzzle:
    number: int


ActivityCommand = TableCommand | Begin | ChangeSetup | StartPuzzle

# The coach


class Ask(Enum):
    HINT = auto()
    START_ANALYSIS = auto()
    STOP_ANALYSIS = auto()
    START_REVIEW = auto()
    CANCEL_REVIEW = auto()


@dataclass(frozen=True)
class VisitMistake:
    number: int
    """Of the move, counted from 1."""
    try_again: bool = False


# What is stored


class Keep(Enum):
    BROWSE = auto()
    """The stored games or the records have come into sight."""
    SHOW_MORE = auto()
    EMPTY_DELETED = auto()
    RESET_RECORDS = auto()
    UNDO_RESET = auto()


@dataclass(frozen=True)
class SetDeleted:
    game_id: str
    deleted: bool


@dataclass(frozen=True)
class Restore:
    file_name: str
    data: bytes


KeepCommand = Keep | SetDeleted | Restore

# The controller


class Notify(Enum):
    """What has happened to the page."""

    POINTER_MOVED = auto()
    AIMED = auto()
    """A person has begun to choose a move, so a board that is playing itself is theirs."""
    BUTTON = auto()
    PAUSED = auto()
    UNPAUSED = auto()
    MOTION_REDUCED = auto()
    MOTION_ALLOWED = auto()
    STORE_CHANGED = auto()
    """Another tab may have written to it."""
    LEAVING = auto()


@dataclass(frozen=True)
class Resume:
    game_id: str


@dataclass(frozen=True)
class OpenFile:
    file_name: str | None
    """None for pasted text."""
    data: bytes


@dataclass(frozen=True)
class ChangeSetting:
    name: str
    on: bool


@dataclass(frozen=True)
class LookThrough:
    board: str | None
    """A showcase board to draw the game on, or None for its own."""


@dataclass(frozen=True)
class Tune:
    parameter: str
    text: str


Command = (
    ActivityCommand
    | (Ask | VisitMistake)
    | KeepCommand
    | (Notify | Resume | OpenFile | ChangeSetting | LookThrough | Tune)
)
