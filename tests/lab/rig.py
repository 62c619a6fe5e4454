"""The real lab without a browser: the test plays the page's part, and the worker's."""

from contextlib import nullcontext
from itertools import count
from urllib.parse import parse_qsl

from app.storage.store import Device, MemoryStore, PatientStore
from game.notation import move_names
from inarow.bots.runner import Runner
from inarow.site.lab import library
from stage.environment import Environment
from stage.lab.lab import Lab
from tests.support.hit_areas import middle_of
from tests.support.rig import nodes_in, text_of

LIBRARY = library()
PAGE = "https://example.org/lab.html"
_ticks = count(1)


def device_on(shared, tab=None):
    def new_id():
        return f"{next(_ticks):012x}"

    return Device(PatientStore(shared), PatientStore(tab or MemoryStore()), _ticks.__next__, new_id)


class LabRig:
    def __init__(self, link=None, shared=None, tab=None):
        self.shared, self.tab = shared or MemoryStore(), tab or MemoryStore()
        environment = Environment(storage_scope="/", page=PAGE, ui="bare")
        device = device_on(self.shared, self.tab)
        self.lab = Lab(LIBRARY, "tic-tac-toe", {}, link or {}, environment, device)
        self.now, self.page, self.regions, self.effects = 0, {}, {}, []
        self.call = self.runner = self.editor = self.line_at_fault = None
        self.answers_at_once = True
        self.calls = self.restarts = 0
        self.send("frame")
        self.send("python-up")

    def reloaded(self, link=None):
        return LabRig(link, self.shared, self.tab)

    def other_tab(self, link=None):
        return LabRig(link, self.shared)

    def send(self, event, *arguments):
        self._send(event, *arguments)
        while self.answers_at_once and self.call:
            self.answer()
        while self.update.thinking:
            self._send("think")
        return self

    def answer(self, times=1):
        for _ in range(times):
            request, self.call = self.call, None
            self.calls += 1
            self._send("reply", self.runner.reply(request))

    def wait(self, ms):
        self.now += ms
        return self.send("frame")

    def _send(self, event, *arguments):
        self.update = self.lab.handle(event, self.now, *arguments)
        effects = self.update.page.pop("effects", [])
        self.page |= self.update.page
        for name, *parts in effects:
            if name == "showRegions":
                self.regions |= parts[0]
            elif name == "edit":
                self.editor = tuple(parts)
            elif name == "dressEditor":
                self.line_at_fault = parts[1]
            elif name == "callBots":
                assert self.call is None, "a worker takes one call at a time"
                self.call = parts[0]
            elif name == "restartBots":
                self.call, self.runner = None, Runner(lambda _: nullcontext())
                self.restarts += 1
            else:
                self.effects.append([name, *parts])

    @property
    def code(self):
        return self.editor[1]

    def type(self, source):
        self.editor = self.editor[0], source
        return self.send("edit", *self.editor)

    def act(self, action, value=""):
        return self.send("action", action, str(value))

    def shown(self, tag=None, class_=None):
        return nodes_in([one for part in self.regions.values() for one in part], tag, class_)

    def text(self, class_):
        return " ".join(map(text_of, self.shown(class_=class_)))

    def buttons(self):
        return {one[1].get("aria-label", text_of(one)): one[1] for one in self.shown("button")}

    def press(self, *labels):
        for label in labels:
            pressed = self.buttons()[label]
            assert "aria-disabled" not in pressed, label
            self.act(pressed["data-do"], pressed.get("value", ""))
        return self

    def click(self, *names):
        for name in names:
            scene = self.lab.director.scene
            x, y = middle_of(scene.cell_at, scene.view.match.grid.find(name))
            self.send("press", x, y, False).send("release", x, y, False)
        return self

    @property
    def match(self):
        """The one that is drawn."""
        return self.lab.director.scene.view.match

    @property
    def moves(self):
        return " ".join(move_names(self.match))

    @property
    def report(self):
        return self.text("report")

    @property
    def notices(self):
        return self.text("lab-notices")

    @property
    def bots(self):
        """Their ids, by name."""
        listed = next(one for one in self.shown("select") if one[1]["id"] == "bots")
        return {text_of(one): one[1]["value"] for one in listed[2:]}

    def open(self, name):
        return self.act("file:open", self.bots[name])

    def link(self):
        self.press("Share as a link", "Copy link", "Share as a link")
        address = next(parts[0] for name, *parts in reversed(self.effects) if name == "copy")
        assert address.startswith(f"{PAGE}#")
        return dict(parse_qsl(address.partition("#")[2]))
