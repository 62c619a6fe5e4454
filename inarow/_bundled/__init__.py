"""In the wheel, `game`, `scenes`, `app` and `stage` are in here. A checkout never imports this.

That leaves their names to the user. A program that has no `game` or `scenes` of its own may still
import ours by those names, and gets the modules that the library uses, not copies of them.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType

LENT = ("game", "scenes")


class ShortNames:
    """An import finder and loader.

    It comes first, or `game.match` would be found in our `game`'s folder and run a second time.
    """

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if top not in LENT:
            return None
        if name == top:
            ours = not self._is_the_users(name)
        else:
            ours = getattr(sys.modules.get(top), "__name__", None) == f"{__name__}.{top}"
        if ours and find_spec(f"{__name__}.{name}"):
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """None asks for an ordinary module, which only holds the place."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(f"{__name__}.{module.__name__}")

    def _is_the_users(self, name: str) -> bool:
        from pathlib import Path

        others = (one for one in sys.meta_path if one is not self and hasattr(one, "find_spec"))
        spec = next(filter(None, (finder.find_spec(name, None) for finder in others)), None)
        if spec is None or spec.loader:
            return spec is not None
        # Python takes any folder for a package, but one of saved games is not the user's module.
        folders = spec.submodule_search_locations or ()
        return any(any(Path(folder).rglob("*.py")) for folder in folders)


sys.meta_path.insert(0, ShortNames())
