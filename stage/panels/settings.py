"""The board and its rule, the players' names, and the choices that hold for every game."""

from app.storage.settings import SETTINGS
from app.table.seats import name_of
from game.files.record import LONGEST_NAME, clean_name
from game.side import Side
from stage.markup import Child, Node, button, choice, field, node, row, switch
from stage.panels.page import Page


def settings(page: Page) -> list[Child]:
    words, view = page.words, page.view
    two_looks = view.table.match.setup.variant.black_and_white_names
    boxes = [
        switch(words(f"settings.{name}"), f"setting:{name}", getattr(view.settings, name))
        for name in SETTINGS
        if two_looks or name != "black_and_white"
    ]
    full_screen = row(button(words("settings.full-screen"), "full-screen"))
    return [
        # These belong to the person's own game, which waits untouched during a puzzle.
        *([None] * 3 if view.puzzle else [_setup(page), _starter(page), _names(page)]),
        node("div", *boxes),
        full_screen if page.environment.can_go_full_screen else None,
    ]


def _setup(page: Page) -> Child:
    words, setup = page.words, page.view.table.match.setup
    variant, (width, height) = setup.variant, map(str, setup.grid)
    sides, controls = _numbers(*variant.side_lengths), []
    if variant.sides and variant.square:
        sizes = {side: f"{side} × {side}" for side in sides}
        controls.append(choice(words("settings.size"), "setup:size", sizes, width))
    elif variant.sides:
        controls.append(choice(words("settings.width"), "setup:width", sides, width))
        controls.append(choice(words("settings.height"), "setup:height", sides, height))
    if variant.lines:
        lines = _numbers(*setup.line_range)
        controls.append(choice(words("settings.line"), "setup:line", lines, str(setup.line)))
    if "rule" in variant.options:
        rules = {rule.value: words(f"settings.rule.{rule}") for rule in variant.rule_choices}
        controls.append(choice(words("settings.rule"), "setup:rule", rules, setup.rule))
    return row(*controls) if controls else None


def _starter(page: Page) -> Node:
    words, seating = page.words, page.view.seating
    seat = seating.at(Side.FIRST)
    person = seat.name or page.seat_name(seating.starter)
    who = words(f"player.{name_of(seat.player)}") if seat.player else person
    starts = node("p", words("settings.starts", player=who), class_="hint field")
    return row(starts, button(words("settings.swap"), "swap-sides"))


def _names(page: Page) -> Node:
    return row(*(_name_field(page, side) for side in Side))


def _name_field(page: Page, side: Side) -> Node:
    seating, action, typed = page.view.seating, f"name:{side.order}", page.typed_names.get(side, "")
    seat = seating.at(side)
    entry = node(
        "input",
        id=action,
        type="text",
        maxlength=LONGEST_NAME,
        placeholder=None if seat.player else page.seat_name(seating.number(side)),
        data_do=action,
        value=typed if clean_name(typed) == seat.name else seat.name,
    )
    return field(page.words("settings.name", side=page.side_name(side)), entry, action)


def _numbers(low: int, high: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(low, high + 1)}
