"""A real stage without a browser: the test plays the page's part and keeps the time."""

from urllib.parse import parse_qsl

from app.commands import Keep
from game.notation import move_names
from game.side import Side
from scenes.kit.motion import TICK_MS
from scenes.kit.painter import Painter
from stage.environment import Environment
from stage.panels.tabs import PANELS, tabs_of
from stage.stage import Stage
from tests.support.drawing import flatten
from tests.support.hit_areas import middle_of


def nodes_in(parts, tag=None, class_=None):
    for one in parts:
        if isinstance(one, list):
            if tag in (None, one[0]) and class_ in (None, *one[1].get("class", "").split()):
                yield one
            yield from nodes_in(one[2:], tag, class_)


def text_of(node):
    if not isinstance(node, list):
        return node or ""
    return " ".join(filter(None, (text_of(child).strip() for child in node[2:])))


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
        self.stage.controller.handle(Keep.BROWSE)
        self.send("frame")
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
    def step(self):
        return self.view.scene.place.step

    @property
    def progress(self):
        """Whatever changes as the board plays itself: its moves, or the step of its search."""
        return self.step if self.view.board.steps else self.moves

    @property
    def status(self):
        return self.page["status"].live

    @property
    def notices(self):
        """Those by the board, and those in a panel."""
        return " ".join(told[2] for one in self.shown(class_="notice") for told in one[2][2:])

    def shown(self, tag=None, class_=None):
        """The nodes that the page has now."""
        parts = [*self.page["notices"], *self.page["scoreboard"], *self.page["controls"]]
        return nodes_in(parts, tag, class_)

    def controls(self, tag=None, class_=None):
        """The nodes of the controls, with those of the tabs that are not in front."""
        page, parts = self.stage._controls.page, [*self.page["notices"], *self.page["controls"]]
        for tab in tabs_of(page) if self.view.board.is_game else ():
            parts += PANELS[tab](page) if page.desk.draft or tab is not page.desk.tab else []
        return nodes_in(parts, tag, class_)

    def text(self, class_):
        """What the page says in the part that has that class."""
        return " ".join(map(text_of, self.shown(class_=class_)))

    def new_game(self, **choices):
        """Through the sheet."""
        self.act("new-game")
        for field, value in choices.items():
            self.act(f"draft:{field.replace('_', '-')}", str(value))
        self.act("start")
        return self

    def press(self, label):
        """The button that the page shows with that name."""
        named = [
            one for one in self.shown("button") if one[1].get("aria-label", text_of(one)) == label
        ]
        assert named, f"there is no button called {label}"
        assert "aria-disabled" not in named[0][1], label
        self.act(named[0][1]["data-do"], str(named[0][1].get("value", "")))
        self.think()
        return self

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
        """`new:FIELD` stands for a new game with that one change."""
        if action.startswith("new:"):
            self.new_game(**{action.removeprefix("new:"): value})
        else:
            self.send("action", action, value)
