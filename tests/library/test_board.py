import copy
import pickle
import random
import re
from xml.etree import ElementTree

import numpy as np
import pytest

import inarow
from inarow import Board

WON = Board(moves="a1 b1 a2 b2 a3")
DRAWN = Board(moves="b2 a1 c1 a3 a2 c2 b1 b3 c3")
SAMPLES = [
    Board(),
    WON,
    Board(size="7x6", line=4, moves="d3 g6"),
    Board("ultimate", moves="e5 d4"),
    Board("gomoku", size=15, rule="renju", moves="h8 i9"),
]
samples = pytest.mark.parametrize("board", SAMPLES, ids=repr)


def test_what_a_board_tells():
    board = Board("gomoku", size=15, rule="renju", moves="h8 i9 j7")
    assert (board.game, board.size, board.line, board.rule) == ("gomoku", (15, 15), 5, "renju")
    assert (board.turn, board.result, board.moves) == ("second", None, ("h8", "i9", "j7"))
    assert (board["h8"], board["I9"], board["a1"]) == ("first", "second", None)
    assert board.legal == tuple(cell for cell in board.cells if board[cell] is None)
    assert (board.cells[0], board.cells[-1]) == ("a15", "o1")
    assert {type(text) for text in (board.game, board.rule, board.turn, board["h8"])} == {str}


def test_a_finished_board():
    assert (WON.result, WON.turn, WON.legal, WON.analysis()) == ("first", "second", (), [])
    assert (DRAWN.result, Board(moves="c3 a1 b1 a2 b2 a3").result) == ("draw", "second")


@pytest.mark.parametrize(
    "moves", ["b2 a1", "B2,A1", "1. b2 a1", ["b2", "A1"], ("b2", " a1\n"), iter(["b2", "a1"])]
)
def test_ways_to_give_moves(moves):
    assert Board(moves=moves).moves == ("b2", "a1")


@pytest.mark.parametrize("size", ["7x6", "7 X 6", (7, 6), [7, 6], (np.int64(7), np.int8(6))])
def test_ways_to_give_a_size(size):
    assert Board("Tic-Tac-Toe", size=size).size == (7, 6)


def test_playing_and_undoing_give_new_boards():
    start = Board()
    board = start.play("B2").play(["a1", "c3"]).play("a3 a2")
    assert (start.moves, board.moves) == ((), ("b2", "a1", "c3", "a3", "a2"))
    assert (board.undo().moves, board.undo(5), board.undo(0)) == (board.moves[:4], start, board)
    for name in ("turn", "moves", "anything"):
        with pytest.raises(AttributeError):
            setattr(board, name, None)


@samples
def test_a_board_is_a_value(board):
    twins = [pickle.loads(pickle.dumps(board)), copy.deepcopy(board), eval(repr(board))]
    assert {board, *twins} == {board}
    assert [board == other for other in (*SAMPLES, "b2")].count(True) == 1
    assert b"game." not in pickle.dumps(board)


def test_a_key_tells_apart_the_same_marks_with_other_moves_to_make():
    one, other = (Board("ultimate", moves=moves) for moves in ("b9 e9 d9 a9", "d9 a9 b9 e9"))
    assert str(one) == str(other)
    assert one.key != other.key


RENJU = Board("gomoku", size=15, rule="renju", moves="g8 a1 i8 a3 h7 a5 h9 a7")


@pytest.mark.parametrize(
    ("call", "kind", "said"),
    [
        (lambda: Board(moves="b2 b2"), inarow.IllegalMove, "Move 2, b2, cannot be played: it is"),
        (lambda: RENJU.play("h8"), inarow.IllegalMove, "forbidden as a double three."),
        (lambda: WON.play("c3"), inarow.IllegalMove, "the game is over."),
        (lambda: Board().play("z9"), inarow.IllegalMove, "“z9”, is not a cell from a1 to c3."),
        (lambda: Board().play(" "), inarow.IllegalMove, "names no cell."),
        (lambda: Board(moves=["b2", ""]), inarow.IllegalMove, "Move 2, “”, is not a cell"),
        (lambda: Board(moves=["b2 a1"]), inarow.IllegalMove, "“b2 a1”, is not a cell"),
        (lambda: Board()["d1"], inarow.CellError, "“d1” is not a cell from a1 to c3."),
        (lambda: Board("chess"), inarow.OptionError, "not one of tic-tac-toe, ultimate, gomoku."),
        (lambda: Board(size=-3), inarow.OptionError, "size “-3” is not a size like 4x3"),
        (lambda: Board("gomoku", size=(9, 10)), inarow.OptionError, "not a square size"),
        (lambda: Board(size=4, line=5), inarow.OptionError, "size must be at least 5."),
        (lambda: Board(rule="renju"), inarow.OptionError, "rule “renju”"),
        (lambda: Board().best_move("hrad"), inarow.OptionError, "easy, medium, hard, best."),
        (lambda: Board().analysis(-1), inarow.OptionError, "ms “-1” is not a number from 0"),
        (lambda: Board().analysis(float("nan")), inarow.OptionError, "ms “nan”"),
        (lambda: Board().analysis(10**400), inarow.OptionError, "is not a number from 0"),
        (lambda: Board().analysis(top=0), inarow.OptionError, "top “0”"),
        (lambda: Board().undo(), inarow.OptionError, "Cannot undo 1 of the 0 moves"),
        (lambda: WON.undo(-1), inarow.OptionError, "Cannot undo -1"),
        (lambda: WON.best_move(), inarow.GameOverError, "the first side won."),
        (lambda: DRAWN.best_move(), inarow.GameOverError, "it is a draw."),
    ],
)
def test_errors_are_in_english(call, kind, said):
    with pytest.raises(kind, match=re.escape(said)) as raised:
        call()
    assert isinstance(raised.value, inarow.Error)
    assert isinstance(raised.value, ValueError)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: Board(3), "game must be a name such as 'tic-tac-toe', not int."),
        (lambda: Board(size=3.0), "size must be like 15, '7x6' or (7, 6), not float."),
        (lambda: Board(size=True), "not bool."),
        (lambda: Board(size=(3, 3, 3)), "size must be"),
        (lambda: Board(line=3.5), "line must be a whole number"),
        (lambda: Board(rule=1), "rule must be a name"),
        (lambda: Board(moves={"a1", "b2"}), "not set."),
        (lambda: Board(moves=b"a1"), "not bytes."),
        (lambda: Board().play(None), "not None."),
        (lambda: Board().play(4), "not int."),
        (lambda: Board().play((1, 1)), "A cell must be a name such as 'b2', not int."),
        (lambda: Board()[1, 1], "A cell must be a name such as 'b2', not tuple."),
        (lambda: list(Board()), "not iterable"),
        (lambda: Board().best_move(3), "level must be a name such as 'easy'"),
        (lambda: Board().best_move(seed="1"), "seed must be a whole number"),
        (lambda: Board().analysis("soon"), "ms must be a number"),
    ],
)
def test_a_wrong_type_is_named(call, said):
    with pytest.raises(TypeError, match=re.escape(said)):
        call()


def test_a_seed_fixes_the_move_and_without_one_random_does():
    moves = [Board().best_move("easy", seed=seed) for seed in range(-5, 15)]
    assert moves == [Board().best_move("EASY", seed=seed) for seed in range(-5, 15)]
    assert len(set(moves)) > 3
    random.seed(1)
    moves = [Board().best_move("easy") for _ in range(20)]
    random.seed(1)
    assert moves == [Board().best_move("easy") for _ in range(20)]
    assert len(set(moves)) > 3


@pytest.mark.parametrize("level", ["medium", "hard", "best"])
def test_a_level_blocks_a_four(level):
    assert Board("gomoku", moves="h8 g8 i8 a1 j8 a3 k8").best_move(level, seed=1) == "l8"


def test_a_diagram_is_as_wide_and_high_as_the_board():
    rows = [" 3 . . . O", " 2 . . . .", " 1 X . . .", "   a b c d"]
    assert str(Board(size="4x3", moves="a1 d3")).splitlines() == rows


def test_pictures_show_the_moves_and_share_no_ids():
    ids = []
    for board in SAMPLES:
        picture = ElementTree.fromstring(board._repr_svg_())
        assert picture.tag == "{http://www.w3.org/2000/svg}svg"
        ids += [part.get("id") for part in picture.iter() if part.get("id")]
        course = [board.undo(count).svg() for count in range(len(board.moves) + 1)]
        assert len({re.sub(r"inarow-\w+", "", text) for text in course}) == len(course)
    assert len(ids) == len(set(ids)) >= len(SAMPLES)


@pytest.mark.parametrize(
    "start", [*SAMPLES, Board("gomoku", size=9, rule="renju"), RENJU], ids=repr
)
def test_the_short_way_through_play_agrees_with_the_rules(start):
    chance, board, match = random.Random(1), start, start._match
    while True:
        grid, position = match.grid, match.position
        assert board.legal == tuple(map(grid.name, match.legal()))
        assert (board.turn, board.result) == (position.to_move.order, position.result)
        marks = [{"X": "first", "O": "second"}.get(mark) for mark in position.cells]
        assert [board[cell] for cell in board.cells] == marks
        refused = [cell for cell in board.cells if cell not in board.legal]
        free = [cell for cell in refused if board[cell] is None]
        for cell in refused[:1] + free[:2]:
            with pytest.raises(inarow.IllegalMove):
                board.play(cell)
        if board.result:
            break
        move = chance.choice(board.legal)
        board, match = board.play(move), match.play(grid.find(move))
    twin = start.play(list(board.moves[len(start.moves) :]))
    assert (board, hash(board), board.key, board._match) == (twin, hash(twin), twin.key, match)


def test_a_key_tells_apart_games_and_options():
    boards = [Board(size=size, line=line) for size in ("4x5", "5x4", 9) for line in (3, 5)]
    boards += [Board("gomoku", size=9, rule=rule) for rule in ("freestyle", "standard", "renju")]
    assert len({board.key for board in (*boards, Board("ultimate"))}) == len(boards) + 1


def test_playing_keeps_a_subclass():
    class Mine(Board):
        pass

    assert {type(Mine().play(move)) for move in ("b2", "B2", ["b2"])} == {Mine}


@pytest.mark.parametrize(
    ("board", "count"),
    [
        (Board(), 8),
        (Board(size="7x6", line=4), 69),
        (Board(size="10x3", line=6), 15),
        (Board("gomoku", size=15), 572),
    ],
    ids=repr,
)
def test_each_line_wins(board, count):
    assert len(set(board.lines)) == len(board.lines) == count
    for line in board.lines:
        # Too few to make a line of their own.
        others = [cell for cell in board.cells if cell not in line][: board.line - 1]
        moves = [cell for pair in zip(line, others, strict=False) for cell in pair]
        assert board.play([*moves, line[-1]]).result == "first"


def test_the_lines_of_ultimate_are_those_of_its_small_boards():
    shifted = {
        tuple(f"{chr(ord(cell[0]) + right)}{int(cell[1]) + up}" for cell in line)
        for line in Board().lines
        for right in (0, 3, 6)
        for up in (0, 3, 6)
    }
    assert sorted(Board("ultimate").lines) == sorted(shifted)
