"""How long a game, its seats and the current move have taken. Nobody loses on time."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Clocks:
    """Milliseconds."""

    seats: tuple[float, float] = (0, 0)
    move: float = 0

    @property
    def game(self) -> float:
        return sum(self.seats)

    def run(self, seat: int, ms: float) -> "Clocks":
        one, other = self.seats
        return Clocks((one, other + ms) if seat else (one + ms, other), self.move + ms)

    def next_second_in_ms(self, seat: int) -> float:
        return min(1000 - ms % 1000 for ms in (self.seats[seat], self.move, self.game))


UNSTARTED = Clocks()


def clock_face(ms: float) -> str:
    minutes, seconds = divmod(int(ms // 1000), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
