"""What the controls of Share's builder do. None of it reaches the game."""

from app import languages
from game.search.findings import Level
from game.setup import Setup
from stage import effects
from stage.desk import STANDS_STILL, Builder, Desk, Fetch
from stage.effects import Effect
from stage.embedding import LOOKS, SEAM, Embedding
from stage.panels.page import Page


def answer(step: str, value: str, page: Page) -> tuple[Desk, list[Effect]]:
    """A step that is unknown or stale changes nothing."""
    desk, site = page.desk, page.environment.site
    # What was said of one file is not true of the next.
    fetch = desk.fetch if desk.fetch is Fetch.UNDER_WAY else None
    if step == "open" and site:
        builder = desk.builder or _builder(page, _on_screen(page), _choices_on_screen(page))
        return desk._replace(builder=builder, fetch=fetch), [effects.open_builder()]
    if step == "fetched" and value in tuple(Fetch) and desk.fetch is Fetch.UNDER_WAY:
        return desk._replace(fetch=Fetch(value)), []
    if desk.builder is None or site is None:
        return desk, []
    embedding = desk.builder.embedding
    if step == "close":
        return desk._replace(builder=None), [effects.focus("[data-do='builder:open']")]
    if value in desk.builder.choices.get(step, ()):
        builder = _builder(page, desk.builder.opened_on, desk.builder.chosen | {step: value})
        return desk._replace(builder=builder, fetch=fetch), []
    if step == "download" and desk.fetch is not Fetch.UNDER_WAY:
        file = _as_a_file(embedding, page)
        regions = file.regions(dict.fromkeys(file.loops, ""))
        download = effects.download_page(file.board.name, site, SEAM, regions)
        return desk._replace(fetch=Fetch.UNDER_WAY), [download]
    return desk, []


def _builder(page: Page, opened_on: dict[str, str], chosen: dict[str, str]) -> Builder:
    board, looks = page.view.board, {name: chosen[name] for name in LOOKS}
    options = dict(opened_on)
    if chosen["opens"] == "empty":
        options = {name: text for name, text in options.items() if name not in STANDS_STILL}
    embedding = Embedding(board, options, looks, not board.is_game and looks["ui"] == "full")
    return Builder(embedding, embedding.element(), opened_on, chosen)


def _on_screen(page: Page) -> dict[str, str]:
    """What the link carries, less what goes without saying."""
    options, setup = page.view.link_options, page.view.table.match.setup
    if setup == Setup.of(setup.game):
        options = {name: text for name, text in options.items() if name not in setup.options()}
    if options == {"opponent": Level.MEDIUM}:
        options = {}
    named = page.language or page.words.code != languages.DEFAULT
    return options | ({"lang": page.words.code} if named else {})


def _choices_on_screen(page: Page) -> dict[str, str]:
    environment = page.environment
    return {"opens": "here", "theme": environment.theme, "ui": environment.ui, "load": "visible"}


def _as_a_file(embedding: Embedding, page: Page) -> Embedding:
    """A file follows its reader's language by itself, and would give up remembering for one."""
    only_a_language = set(embedding.options) == {"lang"} and not page.language
    return embedding._replace(options={}) if only_a_language else embedding
