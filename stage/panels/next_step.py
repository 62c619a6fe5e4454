"""The card under the status, which offers whatever comes next."""

from app.guide import GuideView
from app.text import status
from stage.desk import Handover
from stage.markup import Child, Node, button, hint, node, offer, row, ways_on
from stage.panels.ending import ending
from stage.panels.page import Page
from stage.panels.puzzles import daily_tile, puzzle_step
from stage.panels.share import send_button


def next_step(page: Page) -> Node:
    words, view, table = page.words, page.view, page.view.table
    over, guide = table.match.position.over, view.guide
    if view.display.board != view.board:
        leave = button(words("coach.lens.leave"), "lens", "back", class_="primary")
        return ways_on("lens", leave)
    if guide and guide.practising:
        return _guide(page, guide)
    if table.computer_waits or (table.looking_back and not table.may_move and not over):
        return _looking_back(page)
    if view.puzzle:
        return puzzle_step(page, view.puzzle)
    if over and not table.self_playing:
        return ending(page)
    if view.to_send:
        return _sending(page)
    return _guide(page, guide) if guide else _idle(page)


def _idle(page: Page) -> Node:
    words, view = page.words, page.view
    has_guide = view.table.match.setup.variant.guide
    return node(
        "div",
        hint(words.say(status.rule_in_force(view.scene))),
        row(daily_tile(page), button(words("guide.open"), "practise") if has_guide else None),
        class_="next idle",
        key="idle",
    )


def _looking_back(page: Page) -> Node:
    words, table = page.words, page.view.table
    play_on = button(words("game.play-from-here"), "play-from-here", class_="primary")
    return ways_on(
        "looking-back",
        button(words("moves.to-the-end"), "go-to", value=len(table.history.line.moves))
        if table.can_redo
        else None,
        play_on if table.computer_waits else None,
    )


def _sending(page: Page) -> Node:
    words, table, handover = page.words, page.view.table, page.desk.handover
    done = handover in (Handover.COPIED, Handover.SHARED)
    return offer(
        "sending",
        None,
        words(f"send.{handover}" if done else "send.about"),
        send_button(page),
        button(words("send.enter"), "play-from-here", enabled=table.awaits_friend),
    )


def _guide(page: Page, guide: GuideView) -> Node:
    words, last = page.words, guide.offers_practice or guide.done
    buttons: list[Child] = [
        button(words("guide.practise"), "practise", class_="primary")
        if guide.offers_practice
        else None,
        button(
            words("guide.done" if last else "guide.skip"),
            "end-guide",
            class_="primary" if guide.done else None if last else "quiet",
        ),
    ]
    count = node("span", words("guide.step", step=guide.step, steps=guide.steps), class_="hint")
    return offer("guide", None, words.say(guide.text), count, *buttons)
