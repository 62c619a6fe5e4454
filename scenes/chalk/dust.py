"""The specks that fall from chalk and eraser."""

from collections import defaultdict, deque
from typing import NamedTuple

from game.chance import Chance
from scenes.chalk.furniture import LEDGE_Y
from scenes.kit.painter import Painter
from scenes.kit.shapes import Ink

DUST_PER_TICK, DUST_TICKS, DUST_SHADES = 2, 64, 4
DUST_SEED = 91


class Speck(NamedTuple):
    born: int
    x: float
    y: float
    drift: float
    fall: float
    colour: str


class Dust:
    """A speck's place follows from its age, so a tick only has to count."""

    def __init__(self, most: int) -> None:
        self.specks: deque[Speck] = deque(maxlen=most)
        self._tick = 0
        self._chance = Chance(DUST_SEED)

    @property
    def resting(self) -> bool:
        return not self.specks

    def shed(self, x: float, y: float, colour: str, spread: float = 3) -> None:
        between = self._chance.between
        for _ in range(DUST_PER_TICK):
            start = x + between(-3, 3), y + between(-spread, spread)
            speeds = between(-0.3, 0.3), between(0.004, 0.018)
            self.specks.append(Speck(self._tick, *start, *speeds, colour))

    def step(self) -> None:
        self._tick += 1
        while self.specks and self._tick - self.specks[0].born >= DUST_TICKS:
            self.specks.popleft()

    def settle(self) -> None:
        self.specks.clear()

    def draw(self, painter: Painter) -> None:
        clouds, tick, floor = defaultdict(list), self._tick, LEDGE_Y - 1
        for born, x, y, drift, fall, colour in self.specks:
            age = tick - born
            x += drift * age
            y += (0.15 + fall * age) * age
            y = y if y < floor else floor
            clouds[colour, age * DUST_SHADES // DUST_TICKS].append((x, y, x, y + 0.2))
        for (colour, shade), dots in clouds.items():
            left = 1 - shade / DUST_SHADES
            painter.strokes(dots, Ink(colour, 0.9 + 0.8 * left, alpha=0.8 * left))
