"""A real stage without a browser: the test plays the page's part and keeps the time."""

from urllib.parse import parse_qsl

from game.notation import move_names
from game.side import Side
from scenes.kit.motion import TICK_MS
from scenes.kit.painter import Painter
from stage.environment import Environment
from stage.stage import Stage
from tests.support.drawing import flatten
from tests.support.hit_areas import middle_of


class Rig:
    def __init__(self, board, environment=None, *, link=None, device=None, **options):
        texts = {name: str(value) for name, value in options.items()}
        self.stage = Stage(board, texts, link or {}, environment or Environment(), device)
        self.now = 0
        self.page = {}
        self.effects = []
        self.frames_drawn = 0
        self.send("frame")

    def send(self, event, *arguments):
        self.update = self.stage.handle(event, self.now, *arguments)
        self.effects += self.update.page.pop("effects", [])
        self.page |= self.update.page
        self.frames_drawn += self.update.shapes is not None
        return self.update

    def tick(self, ticks=1):
        """Thinking takes no time here, so a search always spends its whole work budget."""
        for _ in range(ticks):
            self.think()
            self.now += TICK_MS
            self.send("frame")

    def think(self):
        while self.update.thinking:
            self.send("think")

    def wait(self, ms):
        self.tick(-(-int(ms) // TICK_MS))

    def until(self, condition, most_ticks=5000):
        """The ticks that it took."""
        for ticks in range(most_ticks):
            if condition():
                return ticks
            self.tick()
        raise AssertionError(f"still waiting after {most_ticks} ticks")

    def rest(self):
        return self.until(lambda: self.scene.resting)

    @property
    def scene(self):
        return self.stage.director.scene

    @property
    def table(self):
        return self.view.table

    @property
    def view(self):
        return self.stage.controller.view

    @property
    def clocks(self):
        """Of the first side, of the second and of this move."""
        times, seating = self.stage.controller.clocks[0], self.view.seating
        return *(times.seats[seating.number(side)] for side in Side), times.move

    @property
    def my_games(self):
        self.act("browse")
        return self.view.my_games

    @property
    def link(self):
        return next(one[1]["value"] for one in self.controls("input") if one[1].get("id") == "link")

    @property
    def link_options(self):
        return dict(parse_qsl(self.link.partition("#")[2]))

    @property
    def moves(self):
        return " ".join(move_names(self.table.match))

    @property
    def status(self):
        return self.page["status"].live

    @property
    def notices(self):
        return " ".join(self.stage.words.say(notice.phrase) for notice in self.view.notices)

    def controls(self, tag=None):
        """Every node of the panel, or those with one tag."""
        waiting = [*self.page["notices"], *self.page["controls"]]
        for one in waiting:
            if isinstance(one, list):
                waiting += one[2:]
                if tag in (None, one[0]):
                    yield one

    @property
    def panel_text(self):
        return " ".join(part for one in self.controls() for part in one[2:] if type(part) is str)

    def cell_name(self, name):
        """What a screen reader hears for a cell."""
        column, row = self.table.match.grid.place(self.table.match.grid.find(name))
        return self.page["grid"][row][column]

    def shapes(self):
        """The whole picture as it is now, flattened."""
        painter = Painter()
        self.scene.draw(painter)
        return flatten(painter.shapes)

    def where(self, name):
        """The middle of the area that hits a cell right now."""
        cell = self.table.match.grid.find(name)
        middle = middle_of(self.scene.cell_at, cell)
        assert middle, f"nothing on the stage hits {name}"
        return middle

    def hover(self, name):
        self.send("move", *self.where(name), False)

    def tap_at(self, x, y, touch=False):
        self.send("press", x, y, touch)
        self.send("release", x, y, touch)
        if touch:
            self.send("leave")

    def click(self, *names):
        for name in names:
            self.tap_at(*self.where(name))

    def touch(self, *names):
        for name in names:
            self.tap_at(*self.where(name), touch=True)

    def keys(self, *names):
        for name in names:
            self.send("key", name)

    def act(self, action, value=""):
        self.send("action", action, value)
