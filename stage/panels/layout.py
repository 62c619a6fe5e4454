"""Which controls a board has."""

from importlib import import_module

from stage.markup import Child
from stage.panels.card import card_panel
from stage.panels.game import game_panel
from stage.panels.page import Page
from stage.panels.slim import slim_panel


def panel_for(page: Page) -> list[Child]:
    if place := page.view.scene.place:
        # By name, which keeps it in the packs of the boards that need it.
        panel: list[Child] = import_module("stage.panels.stepping").stepping_panel(page, place)
        return panel
    if page.environment.ui != "full":
        return slim_panel(page)
    return game_panel(page) if page.view.board.is_game else card_panel(page)
