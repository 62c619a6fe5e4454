"""The bots that this browser keeps, and the one that is open in this tab."""

from app.lab.programs import GAMES, USUAL_GAME, Program, file_name, stem_of, unused_name
from app.storage.entries import Entries, Entry, typed
from app.storage.store import Device

FORMAT = 1
"""The lab's own. Stored games have theirs."""


class Shelf:
    def __init__(self, device: Device, scope: str) -> None:
        self._device = device
        self._shared = Entries(device.shared, f"lab:{scope}", FORMAT)
        self._tab = Entries(device.tab, f"lab:{scope}", FORMAT)
        self._programs: dict[str, Program] = {}
        self._open_id = self._tab.read("open", _read_id) or ""
        self.catch_up()

    @property
    def programs(self) -> list[Program]:
        kept = (one for one in self._programs.values() if not one.deleted)
        return sorted(kept, key=lambda one: (one.name.casefold(), one.id))

    @property
    def deleted(self) -> list[Program]:
        gone = (one for one in self._programs.values() if one.deleted)
        return sorted(gone, key=lambda one: -one.changed_ms)

    @property
    def current(self) -> Program:
        """There must be one: see `settle`."""
        return self._programs[self._open_id]

    @property
    def failing(self) -> bool:
        return self._device.shared.failing

    @property
    def has_unreadable(self) -> bool:
        return bool(self._shared.troubles)

    def catch_up(self) -> None:
        """Takes in what other tabs have done."""
        stored = {one.id: one for one in self._shared.read_all("bot:", _read_program).values()}
        held = self._programs.get(self._open_id)
        self._programs = stored
        if held and not held.deleted and held.id not in stored:
            # The browser's storage has been cleared under the editor.
            self._store(held)

    def settle(self, blank: Program) -> None:
        """Sees that a bot is open: the same, or else the last that was changed, or else `blank`."""
        if not self.open(self._open_id):
            latest = max(self.programs, key=lambda one: one.changed_ms, default=None)
            self.open(latest.id) if latest else self.add(blank)

    def open(self, program_id: str) -> bool:
        program = self._programs.get(program_id)
        if program is None or program.deleted:
            return False
        if program_id != self._open_id:
            self._open_id = program_id
            self._tab.write("open", {"id": program_id}, _read_id)
        return True

    def add(self, program: Program) -> None:
        added = program._replace(id=self._device.new_id(), name=self._unused(program.name))
        self._store(added)
        self.open(added.id)

    def add_once(self, program: Program) -> None:
        """Opens a bot of that name with the very same code instead, if there is one."""
        alike = (one for one in self.programs if stem_of(one.name) == stem_of(program.name))
        same = next((one for one in alike if one.source == program.source), None)
        self.open(same.id) if same else self.add(program)

    def edit(self, program_id: str, source: str) -> bool:
        """False if another tab had changed the code meanwhile. This edit then becomes a copy."""
        known = self._programs.get(program_id)
        if known is None:
            return True
        stored = self._stored(known)
        if stored.source not in (known.source, source):
            self._programs[program_id] = stored
            self.add(known._replace(source=source))
            return False
        self._store(stored._replace(source=source, deleted=False))
        return True

    def rename(self, typed_name: str) -> None:
        if (name := file_name(typed_name)) != self.current.name:
            self.change(self._open_id, name=self._unused(name))

    def restore(self, program_id: str, blank: str) -> None:
        """It takes its name back from a bot whose code is still `blank`."""
        if (program := self._programs.get(program_id)) and program.deleted:
            for one in map(self._stored, self.programs):
                if (one.name, one.source) == (program.name, blank):
                    self._erase(one)
            self.change(program_id, deleted=False, name=self._unused(program.name))
            self.open(program_id)

    def empty_deleted(self) -> None:
        self.catch_up()
        for program in self.deleted:
            self._erase(program)

    def change(self, program_id: str, **fields: str | bool) -> None:
        """Anything but the code, which stays as the last tab to edit it left it."""
        if known := self._programs.get(program_id):
            self._store(self._stored(known)._replace(**fields))  # type: ignore[arg-type]

    def _erase(self, program: Program) -> None:
        self._shared.remove(f"bot:{program.id}")
        del self._programs[program.id]

    def _stored(self, known: Program) -> Program:
        return self._shared.read(f"bot:{known.id}", _read_program) or known

    def _store(self, program: Program) -> None:
        program = self._programs[program.id] = program._replace(changed_ms=self._device.now_ms())
        self._shared.write(f"bot:{program.id}", program._asdict(), _read_program)

    def _unused(self, name: str) -> str:
        return unused_name(name, {one.name for one in self.programs})


def _read_id(entry: Entry) -> str:
    return typed(entry["id"], str)


def _read_program(entry: Entry) -> Program:
    like = Program("", "")._asdict()
    program = Program(**{name: typed(entry[name], type(one)) for name, one in like.items()})
    return program if program.game in GAMES else program._replace(game=USUAL_GAME)
