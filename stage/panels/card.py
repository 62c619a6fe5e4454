"""A gallery card's controls: a slider per parameter, Back, Reset and a link."""

from stage.markup import Child, button, node, row, section
from stage.panels.page import Page
from stage.panels.share import link, share
from stage.panels.sliders import sliders


def card_panel(page: Page) -> list[Child]:
    if not page.environment.controls:
        return []
    words, language = page.words, {"lang": page.language} if page.language else {}
    return [
        sliders(page),
        row(
            button(words("card.back"), "back", enabled=page.view.table.can_undo),
            button(words("card.reset"), "reset"),
            node("a", words("card.open"), href=link(page, **language)),
        ),
        section(words("share.title"), share(page)),
    ]
