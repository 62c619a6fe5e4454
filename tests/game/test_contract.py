"""What every game must do, checked on random play."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.catalogue import BOARDS
from app.options import match_options, read_options
from game.errors import IllegalMoveError
from game.files.formats import read_file, writers
from game.files.record import Record, clean_name
from game.match import Match
from game.position import EMPTY, Side
from game.setup import DEFAULT_SETUPS
from tests.support.games import EVERY_KIND, random_game

every_kind = pytest.mark.parametrize("setup", EVERY_KIND.values(), ids=EVERY_KIND)
seeds = st.integers(0, 2**32)


@every_kind
@settings(max_examples=10)
@given(seeds)
def test_a_cell_is_legal_exactly_if_it_is_not_refused(setup, seed):
    game = random_game(setup, seed)
    for length in {*range(0, len(game.moves), 7), len(game.moves)}:
        match = game.rewound(length)
        legal = match.legal()
        assert bool(legal) != match.position.over
        assert legal == [cell for cell in range(match.grid.size) if not match.refusal(cell)]
        for cell in set(range(match.grid.size)) - set(legal):
            with pytest.raises(IllegalMoveError):
                match.play(cell)


@every_kind
@settings(max_examples=20)
@given(seeds)
def test_each_move_adds_one_mark_of_the_side_to_move(setup, seed):
    game = random_game(setup, seed)
    for ply, cell in enumerate(game.moves):
        before, after = game.positions[ply : ply + 2]
        assert before.to_move is Side.after(ply)
        assert before.cells[cell] == EMPTY
        assert after.cells == before.cells[:cell] + before.to_move + before.cells[cell + 1 :]
    assert game.position.winner in (None, Side.after(len(game.moves) - 1))


@every_kind
@settings(max_examples=20)
@given(seeds, st.integers(0, 80))
def test_undo_equals_replay(setup, seed, length):
    game = random_game(setup, seed)
    assert game.rewound(length) == Match.of(setup, game.moves[:length])
    assert game.continues(game.rewound(length))


@every_kind
@settings(max_examples=40)
@given(
    seeds, st.integers(0, 120), st.lists(st.text(']\\[(;"#:-1,2 a김<\n'), min_size=2, max_size=2)
)
def test_every_format_round_trips(setup, seed, length, names):
    record = Record(random_game(setup, seed, length), tuple(map(clean_name, names)))
    for extension, write in writers(setup.game).items():
        expected = DEFAULT_SETUPS[setup.game]
        if extension == "psq":
            expected = expected._replace(rule=setup.rule)
        assert read_file(write(record).encode(), expected) == record
    assert read_options(BOARDS[setup.game], match_options(record.match)).match == record.match


def test_a_cell_off_the_board_is_a_programming_error():
    with pytest.raises(IndexError):
        Match.of(EVERY_KIND["3x3"]).play(-1)
