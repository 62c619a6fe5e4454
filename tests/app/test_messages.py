"""Every message that the code can ask for exists, in every language."""

import ast
import inspect
import re
from string import Formatter
from textwrap import dedent

import pytest

from app import languages
from app.catalogue import BOARDS, SHOWCASE
from app.coach.analysis import Analysis
from app.storage.entries import Trouble
from app.storage.games import RESULTS
from app.storage.settings import SETTINGS
from app.table.seats import PERSON
from app.text import status
from game import reasons
from game.puzzles import GRADES
from game.rules.base import Refusal
from game.search.findings import Level
from game.side import SIDES
from game.variants import VARIANTS
from inarow.prepare.steps import browser_sources
from scenes.kit.params import parameters
from stage import stage

ENGLISH = languages.messages("en")
FAMILIES = {key.partition(".")[0] for key in ENGLISH}


def words_in(*functions):
    """The single words that these functions spell out, from which they make a key."""
    trees = [ast.parse(dedent(inspect.getsource(function))) for function in functions]
    texts = [one.value for tree in trees for one in ast.walk(tree) if isinstance(one, ast.Constant)]
    return [text for text in texts if re.fullmatch("[a-z-]+", str(text))]


def computed_keys():
    """By the pattern that the code builds a key from: all that its blanks can be."""
    variants = VARIANTS.values()
    rules = [rule for one in variants if "rule" in one.options for rule in one.rule_choices]
    namings = {name for one in variants for name in (one.side_names, one.black_and_white_names)}
    tactics = {vars(reasons)[one.hint_reason.split(":")[1]] for one in variants if one.hint_reason}
    return {
        "{}.title": BOARDS,
        "{}.sets.{}": [
            (one.name, name) for one in SHOWCASE for name in parameters(one.scene.defaults)
        ],
        "big-board.place.{}": range(9),
        "coach.cell.{}": words_in(status.advice_notes),
        "coach.estimate.{}": words_in(Analysis.outlook),
        "files.save.{}": {extension for one in variants for extension in one.formats},
        "player.{}": [PERSON, *Level],
        "puzzle.grade.{}": GRADES,
        "reason.{}": words_in(*tactics),
        "refusal.{}": Refusal,
        "review.course.{}": words_in(status.course_of),
        "rule.{}": [*rules, *(one.name for one in variants if "rule" not in one.options)],
        "settings.{}": SETTINGS,
        "settings.rule.{}": rules,
        "side.{}.{}": [(naming, side) for naming in namings - {None} for side in SIDES],
        "side.mark.{}": SIDES,
        "stage.{}": words_in(stage._face),
        "storage.{}": Trouble,
        "tree.{}": RESULTS,
    }


def keys_in_the_code():
    """Each text that has the shape of a key, with `{}` where it is computed."""
    for path in browser_sources():
        if "languages" in path.parts or path.name == "variants.py":
            continue
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        pieces = {part for one in nodes if isinstance(one, ast.JoinedStr) for part in one.values}
        for one in nodes:
            parts = one.values if isinstance(one, ast.JoinedStr) else [one]
            if one in pieces or not isinstance(one, ast.JoinedStr | ast.Constant):
                continue
            text = "".join(str(p.value) if isinstance(p, ast.Constant) else "{}" for p in parts)
            family, _, rest = text.partition(".")
            computed_family = family == "{}" and rest.startswith(("title", "about", "sets"))
            if re.fullmatch(r"[\w{}.-]+", rest) and (family in FAMILIES or computed_family):
                yield text


def test_every_message_that_the_code_names_or_computes_exists():
    found, computed = set(keys_in_the_code()), computed_keys()
    assert {key for key in found if "{}" in key} == set(computed)
    wanted = {key for key in found if "{}" not in key}
    for pattern, blanks in computed.items():
        assert list(blanks), pattern
        wanted |= {pattern.format(*one if isinstance(one, tuple) else [one]) for one in blanks}
    assert len(wanted) > 300
    assert wanted - set(ENGLISH) == set()


@pytest.mark.parametrize("code", set(languages.codes()) - {"en"})
def test_catalogues_have_the_same_messages_and_blanks(code):
    def blanks(messages):
        return {
            key: {name for _, name, _, _ in Formatter().parse(text) if name}
            for key, text in messages.items()
            if not key.endswith(".one")
        }

    assert blanks(languages.messages(code)) == blanks(ENGLISH)
