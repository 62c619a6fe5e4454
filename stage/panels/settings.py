"""The choices that hold for every game, and the players of this one."""

from app import languages
from app.storage.settings import SETTINGS
from app.table.seats import PERSON, name_of
from game.files.record import LONGEST_NAME, clean_name
from game.search.findings import Level
from game.side import Side
from stage.markup import Child, Node, button, choice, field, group, node, row, segments, switch
from stage.panels.page import Page

THEME_CHOICES = ("auto", "light", "dark")


def settings(page: Page) -> list[Child]:
    words, view = page.words, page.view
    variant = view.table.match.setup.variant
    switches = [
        switch(
            words(f"settings.{name}"),
            f"setting:{name}",
            getattr(view.settings, name),
            words("settings.final.about") if name == "moves_are_final" else None,
        )
        for name in SETTINGS
        if variant.black_and_white_names or name != "black_and_white"
    ]
    full_screen = button(words("settings.full-screen"), "full-screen", "open")
    return [
        node("div", *switches),
        *_preferences(page),
        row(
            full_screen if page.environment.can_go_full_screen else None,
            button(words("guide.open"), "practise", "coach") if variant.guide else None,
        ),
        # These belong to the person's own game, which waits untouched during a puzzle.
        None if page.away_from_the_game else _players(page),
    ]


def _preferences(page: Page) -> list[Child]:
    """An embedded board has the theme and language that its page gives it."""
    words, theme = page.words, page.environment.theme_choice
    themes = {name: words(f"settings.theme.{name}") for name in THEME_CHOICES}
    names = {code: (node("span", name, lang=code),) for code, name in languages.own_names().items()}
    if theme is None:
        return []
    return [
        segments(words("settings.theme"), "prefer:theme", themes, theme),
        segments(words("settings.language"), "prefer:language", names, words.code),
    ]


def _players(page: Page) -> Node:
    return group(
        page.words("settings.players"),
        row(*(_name_field(page, side) for side in Side)),
        row(*(_player(page, side) for side in Side)),
        row(button(page.words("settings.swap"), "swap-sides")),
    )


def _player(page: Page, side: Side) -> Node:
    words, seating = page.words, page.view.seating
    seat = seating.at(side)
    # Giving the last person's side away leaves two computers, which must come as no surprise.
    key = (
        "settings.watch"
        if seating.at(side.other).player and not seat.player
        else "settings.computer"
    )
    players = {PERSON: words("settings.friend" if seat.by_link else "settings.person")}
    players |= {level: words(key, level=words(f"player.{level}")) for level in Level}
    label = words("settings.who", side=page.side_name(side))
    return choice(label, f"seat:{side.order}", players, name_of(seat.player))


def _name_field(page: Page, side: Side) -> Node:
    seat, action = page.view.seating.at(side), f"name:{side.order}"
    typed = page.desk.typed_names.get(side, "")
    entry = node(
        "input",
        id=action,
        type="text",
        maxlength=LONGEST_NAME,
        placeholder=None if seat.name else page.player_name(side),
        data_do=action,
        value=typed if clean_name(typed) == seat.name else seat.name,
    )
    return field(page.words("settings.name", side=page.side_name(side)), entry, action)
