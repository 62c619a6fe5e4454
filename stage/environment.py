"""What the page tells a board about its surroundings."""

from collections.abc import Mapping, Sequence
from os import urandom
from time import localtime, time, time_ns
from typing import NamedTuple

from app.storage.store import Device, PatientStore, Store
from scenes.kit.recolour import recoloured
from scenes.kit.theme import Theme


class Environment(NamedTuple):
    languages: Sequence[str] = ()
    """The person's preferred languages, best first."""
    entropy: int = 0
    """The seed wherever `seed` is random."""
    reduced_motion: bool = False
    theme: str = "dark"
    """`dark` or `light`: the page says what `auto` comes to, and which suits its own ground."""
    colours: Mapping[str, str] = {}
    """Those that the page sets, as `#rrggbb` by role."""
    clear_ground: bool = False
    """The page shows through the stage."""
    ui: str = "full"
    """`full`, `compact` or `bare`."""
    css_width: float = 480
    controls: bool = False
    """Show a showcase board's sliders and buttons. Games always have their controls."""
    site: str | None = None
    """The address of the hosted site, ending in a slash. A single file has none."""
    page: str = ""
    """This page's address, without its fragment."""
    storage_scope: str | None = None
    """The path that stored games are keyed by, or None to store nothing."""
    can_go_full_screen: bool = False
    can_share: bool = False
    """The device has a share sheet."""
    theme_choice: str | None = None
    """`auto`, `dark` or `light`, on a page that lets a person choose its theme and language."""
    opened_anew: bool = False
    """The address has just been opened: not reloaded, nor come back to with Back or Forward."""

    @property
    def stage_theme(self) -> Theme:
        return recoloured(self.theme, self.colours, self.clear_ground)

    @property
    def picture_theme(self) -> Theme:
        """A saved picture leaves the page behind, so it has a ground of its own."""
        return recoloured(self.theme, self.colours)

    @property
    def gauges(self) -> bool:
        return self.ui != "bare"


def device_with(shared: Store, tab: Store) -> Device:
    """With the real time of day, and real chance."""
    return Device(
        PatientStore(shared),
        PatientStore(tab),
        lambda: time_ns() // 1_000_000,
        lambda: urandom(6).hex(),
        today=lambda: int(time() + localtime().tm_gmtoff) // 86_400,
    )
