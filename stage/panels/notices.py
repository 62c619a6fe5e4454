"""Messages about what has just happened, and about storage for as long as it fails."""

from stage.markup import Child, button, node
from stage.panels.page import Page


def notices(page: Page) -> list[Child]:
    words = page.words
    told = [
        node(
            "p",
            words.say(notice.phrase),
            notice.way_back and button(words("notice.go-back"), f"resume:{notice.way_back}"),
        )
        for notice in page.view.notices
    ]
    return [node("div", node("div", *told), class_="notice")] if told else []
