"""Holds the course's English text against values that a test has worked out."""

import re

from inarow import Board
from inarow.site.course.figures import options_of
from inarow.site.course.outline import chapters, way_in
from tests.support.rig import Rig

PAGES = [way_in(), *chapters()]
SECTIONS = {f"{page.name}.{one.name}": one for page in PAGES for one in page.sections}
NUMBER = re.compile(r"(?<![A-Za-z\d])[+−]?\d+(?:[,.]\d+)*")
"""Not the row in a cell's name."""


def signed(value):
    return f"{value:+}".replace("-", "−") if value else "0"


def percent(share):
    return f"{float(share):.0%}"


def all_words(table):
    parts = table.values() if isinstance(table, dict) else table
    return " ".join(" ".join(one.split()) if type(one) is str else all_words(one) for one in parts)


class Lesson:
    """A section, from which each claim is struck as it is checked."""

    def __init__(self, section):
        self.section, self.code, self.pokes = section, section.code, section.pokes
        text = section.texts["en"]
        # A wrong choice is no claim, but the reply to it is.
        choices = [
            one if number == section.answer else [one["reply"]]
            for number, one in enumerate(text.get("choices", []))
        ]
        self._text = self.unchecked = all_words(text | {"choices": choices})
        self.answer_is_checked = section.answer is None

    def says(self, template, *values):
        assert not NUMBER.search(template), "a number must be worked out, not copied"
        claim = template.format(*(f"{one:,}" if type(one) is int else one for one in values))
        whole = re.compile(rf"(?<![\d+−]){re.escape(claim)}(?![,.]?\d)")
        assert whole.search(self._text), claim
        self.unchecked = whole.sub(" ", self.unchecked)

    def answer_is(self, template, *values):
        right = self.section.texts["en"]["choices"][self.section.answer]["say"]
        assert right == template.format(*values)
        self.unchecked = self.unchecked.replace(f" {right} ", " ")
        self.answer_is_checked = True

    def board(self, poke="start"):
        options = self.pokes[poke]
        game = "gomoku" if options["board"] == "gomoku" else "tic-tac-toe"
        return Board(game, size=options.get("size"), moves=options.get("moves", ""))

    def option(self, name, poke="start"):
        text = self.pokes[poke][name]
        return int(text) if text.isdigit() else float(text)

    def shown(self, poke="start"):
        """The real board, as that phrase leaves it."""
        rig = Rig(self.pokes[poke]["board"], **options_of(self.pokes[poke]))
        rig.think()
        return rig

    def status(self, poke="start"):
        return self.shown(poke).status

    def moment(self, poke="start"):
        return self.shown(poke).view.scene.place.moment

    def lit_line(self, poke="start"):
        place = self.shown(poke).view.scene.place
        return place.search.listing.text.splitlines()[place.moment.line - 1].strip()


CHECKED = set()


def checks(name):
    """Makes a test of a section. It fails if it leaves a number or the answer unchecked."""
    CHECKED.add(name)

    def as_test(check):
        def test():
            lesson = Lesson(SECTIONS[name])
            check(lesson)
            assert NUMBER.findall(lesson.unchecked) == []
            assert lesson.answer_is_checked

        return test

    return as_test
