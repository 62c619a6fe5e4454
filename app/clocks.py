"""How long a game, its sides and the current move have taken. Nobody loses on time."""

from typing import NamedTuple

from game.position import Side


class Clocks(NamedTuple):
    """Milliseconds."""

    first: float = 0
    second: float = 0
    move: float = 0

    @property
    def game(self) -> float:
        return self.first + self.second

    def of(self, side: Side) -> float:
        return self.first if side is Side.FIRST else self.second

    def run(self, side: Side, ms: float) -> "Clocks":
        return self._replace(move=self.move + ms, **{side.order: self.of(side) + ms})

    def next_second_in_ms(self, side: Side) -> float:
        return min(1000 - ms % 1000 for ms in (self.of(side), self.move, self.game))


def clock_face(ms: float) -> str:
    minutes, seconds = divmod(int(ms // 1000), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
