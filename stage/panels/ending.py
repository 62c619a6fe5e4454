"""The card at the end of a game. It stands beside the board, so the winning line stays in view."""

from game.side import Side
from stage.desk import Handover
from stage.markup import Node, button, offer
from stage.panels.emblem import emblem, tint
from stage.panels.page import Page
from stage.panels.share import send_button

LONGEST_IN_A_HEADING = 14


def ending(page: Page) -> Node:
    words, view = page.words, page.view
    winner, level = view.table.match.position.winner, view.next_level
    sent = page.desk.handover in (Handover.COPIED, Handover.SHARED) and view.to_send
    return offer(
        "ending",
        _result(page, winner),
        words(f"send.{page.desk.handover}") if sent else _series(page),
        send_button(page) if view.to_send else None,
        button(words("ending.again"), "play-again", class_=None if view.to_send else "primary"),
        button(words("ending.review"), "review"),
        level and button(words("ending.level", level=words(f"player.{level}")), "next-level"),
        picture=winner and emblem(view.scene, winner, page.environment.theme),
        style=winner and tint(view.scene, winner),
    )


def _result(page: Page, winner: Side | None) -> str:
    if winner is None:
        return page.words("ending.draw")
    won, lost = page.view.seating.at(winner), page.view.seating.at(winner.other)
    is_you = won.is_here and not (won.name or lost.is_here)
    name = page.player_name(winner)
    name = name if len(name) <= LONGEST_IN_A_HEADING else f"{name[: LONGEST_IN_A_HEADING - 1]}…"
    return page.words("ending.you" if is_you else "ending.winner", player=name)


def _series(page: Page) -> str:
    """In the order of the players' cards."""
    words, (wins, draws) = page.words, page.view.series
    left, right = reversed(wins) if page.view.seating.starter else wins
    score = words("ending.series", left=left, right=right)
    return words("ending.draws", series=score, count=draws) if draws else score
