"""A browser profile without a browser: one store, and tabs with a session each."""

from itertools import count

from app.storage.store import Device, MemoryStore, PatientStore, StoreError
from stage.environment import Environment
from tests.support.rig import Rig

SCOPE = "/games/"
NEW_YEAR_MS = 1_767_225_600_000


class FaultyStore(MemoryStore):
    """Denied, or with room for only so many letters."""

    denied = False
    room = None

    def read(self, key):
        self._allow()
        return super().read(key)

    def read_all(self, prefix):
        self._allow()
        return super().read_all(prefix)

    def write(self, key, text):
        self._allow()
        if self.room is not None and sum(map(len, (self.texts | {key: text}).values())) > self.room:
            raise StoreError
        super().write(key, text)

    def remove(self, key):
        self._allow()
        super().remove(key)

    def fill(self):
        self.room = sum(map(len, self.texts.values()))

    def _allow(self):
        if self.denied:
            raise StoreError


class LateStore(MemoryStore):
    """A tab's own copy of the store, as Chromium keeps one: other tabs' writes reach it late."""

    def __init__(self, real):
        super().__init__()
        self._real = real
        self.catch_up()

    def catch_up(self):
        self.texts = dict(self._real.texts)

    def write(self, key, text):
        super().write(key, text)
        self._real.write(key, text)

    def remove(self, key):
        super().remove(key)
        self._real.remove(key)


class Profile:
    _ids = count()

    def __init__(self, texts=(), scope=SCOPE):
        self.store = FaultyStore()
        self.store.texts = dict(texts)
        self.scope = scope
        self._seconds = count()

    def device(self, session=None, store=None):
        return Device(
            PatientStore(store or self.store),
            PatientStore(session or MemoryStore()),
            lambda: NEW_YEAR_MS + 1000 * next(self._seconds),
            lambda: f"{next(self._ids):08}",
        )

    def tab(self, board="tic-tac-toe", *, late=False, **link):
        return Tab(self, board, link, MemoryStore(), LateStore(self.store) if late else self.store)

    def kept(self, board="tic-tac-toe"):
        """The moves of each branch of each game in My games, as a new tab lists them."""
        tab = self.tab(board)
        while tab.my_games.more:
            tab.act("show-more")
        return sorted(
            " | ".join(" ".join(map(game.setup.grid.name, one.moves)) for one in game.tree.branches)
            for game in tab.my_games.games
        )

    def records(self, board="tic-tac-toe"):
        """Won, lost and drawn, by rivals."""
        tallies = self.tab(board).my_games.tallies
        return {rivals: (one.won, one.lost, one.drawn) for rivals, one in tallies.items()}


class Tab(Rig):
    def __init__(self, profile, board, link, session, store, anew=False):
        self.profile, self.board, self.session, self.store = profile, board, session, store
        self.address = {name: str(value) for name, value in link.items()}
        environment = Environment(
            controls=True,
            site="https://example.org/games/",
            storage_scope=profile.scope,
            opened_anew=anew,
        )
        super().__init__(
            board, environment, link=self.address, device=profile.device(session, store)
        )

    def visit(self, **link):
        """The same tab, at another address."""
        self.send("visible", False)
        return Tab(self.profile, self.board, link, self.session, self.store)

    def follow(self, **link):
        """A link that is opened in this tab, and not come back to."""
        self.send("visible", False)
        return Tab(self.profile, self.board, link, self.session, self.store, anew=True)

    def reload(self):
        return self.visit(**{} if ["forgetFragment"] in self.effects else self.address)

    def play(self, moves):
        """A person's moves, each after the computer has had its turn."""
        for name in moves.split():
            self.settle()
            self.send("activate", self.table.match.grid.find(name))
            assert self.moves.endswith(name), self.status
        self.settle()
        return self

    def settle(self):
        """Until the computer has moved, if it is going to."""
        idle = self.table.self_playing or self.table.awaits_person
        self.until(lambda: idle or self.stage.controller.due_in_ms is None)

    def do(self, *actions):
        for action in actions:
            self.act(*action.split("=", 1))
            self.think()
        return self

    def offers(self, action):
        return any(
            one[1].get("data-do", "").startswith(action) and "aria-disabled" not in one[1]
            for one in self.controls()
        )
