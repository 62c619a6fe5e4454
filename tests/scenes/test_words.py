"""What the gallery says about each board."""

import pytest

from app import languages
from app.catalogue import SHOWCASE
from scenes.kit.params import parameters


@pytest.mark.parametrize("code", languages.codes())
@pytest.mark.parametrize("board", SHOWCASE, ids=lambda board: board.name)
def test_a_board_has_a_teaser_and_each_slider_a_short_label_of_its_own(board, code):
    messages = languages.with_topics(code)
    assert 0 < len(messages[f"{board.name}.teaser"]) < 60
    labels = [messages[f"{board.name}.label.{name}"] for name in parameters(board.scene.defaults)]
    assert len(set(labels)) == len(labels)
    assert all(0 < len(label) <= 16 for label in labels)
