"""Hints, analysis, the review, and the showcase boards as lenses."""

from app.display import lenses_for
from app.text import status
from game.review import Mistake, Review
from stage.markup import Child, Node, button, hint, node, row, switch
from stage.panels.chart import standings_chart
from stage.panels.page import Page
from stage.panels.sliders import sliders


def lens_controls(page: Page) -> Child:
    if page.view.display.board == page.view.board:
        return None
    way_back = row(button(page.words("coach.lens.leave"), "lens", class_="primary"))
    return node("div", sliders(page), way_back, class_="field")


def coach(page: Page) -> list[Child]:
    words, table = page.words, page.view.table
    analysing, summary, progress, review = page.view.coach
    has_moves = len(table.history.line.moves) > table.earliest
    analysis = " ".join([words("coach.legend"), *map(words.say, summary)])
    lenses = [
        button(words(f"{name}.title"), f"lens:{name}") for name in lenses_for(table.match.setup)
    ]
    running = node("progress", max=1, value=progress, aria_label=words("review.running"))
    reviewed = _review(page, review) if review else [] if progress is None else [running]
    return [
        row(
            button(words("coach.ask"), "hint", enabled=not table.match.position.over),
            button(words("review.start"), "review", enabled=has_moves)
            if progress is None
            else button(words("review.cancel"), "cancel-review"),
            even=True,
        ),
        switch(words("coach.analyse"), "analyse", analysing),
        node("p", analysis, class_="hint analysis") if analysing else None,
        node("div", *reviewed, class_="folded") if reviewed else None,
        node("div", hint(words("coach.lens")), row(*lenses, even=True), class_="field")
        if lenses
        else None,
    ]


def _review(page: Page, review: Review) -> list[Node]:
    words, view = page.words, page.view.scene._replace(match=review.match)
    mistakes = [
        node("li", node("p", words.say(status.mistake(view, one))), _visits(page, review, one))
        for one in review.mistakes
    ]
    return [
        standings_chart(review, view, words),
        node("ul", *mistakes) if mistakes else node("p", words("review.clean")),
    ]


def _visits(page: Page, review: Review, mistake: Mistake) -> Node:
    words, view, number = page.words, page.view, mistake.number
    defends = view.puzzle and view.seating.at(review.match.mover(number - 1)).player
    again = button(words("review.try-again"), f"try-again:{number}")
    return row(
        button(words("review.show"), f"show-mistake:{number}"),
        again if view.table.can_retry and not defends else None,
    )
