"""The trainer, run as plain Python: compiling it takes minutes."""

import os
from types import SimpleNamespace

os.environ["NUMBA_DISABLE_JIT"] = "1"

import numpy as np
import pytest

from game.position import EMPTY, Side
from game.rules.gomoku import Rule
from game.search.findings import WIN
from game.search.lines import network as lines_network
from game.search.lines.workbench import Workbench
from game.search.root import without_pauses
from game.search.ultimate import network as ultimate_network
from game.search.ultimate.moves import cell_of, position_of
from tests.support.games import game_of, random_game, setup_of
from tools.learning import writing
from tools.learning.gomoku import board, course, network
from tools.learning.hindsight import look_back
from tools.learning.schooling import Course, school
from tools.learning.ultimate import course as ultimate_course
from tools.learning.ultimate import network as ultimate


def as_module(tables):
    return SimpleNamespace(**{title: writing.as_text(table) for title, table in tables.items()})


def gomoku_sample(match, best):
    samples = np.zeros(1, network.SAMPLE)
    marks = [(EMPTY, *Side).index(mark) for mark in match.position.cells]
    samples["marks"][0, : len(marks)] = marks
    samples["size"], samples["side"] = match.grid.width, len(match.moves) % 2
    samples["chance"], samples["shares"][0, 0] = 0.8, 1
    samples["moves"] = match.grid.find(best)
    return samples


def ultimate_sample(match):
    boards, target, side = position_of(match.position)
    digits = [[(EMPTY, *Side).index(mark) for mark in one.marks] for one in boards]
    return np.array([(digits @ 3 ** np.arange(9), target, side, 0)], ultimate.SAMPLE)


def blank(tables):
    return type(tables)(*map(np.zeros_like, tables))


@pytest.fixture(scope="module")
def trained():
    return course.start_for(Rule.RENJU, np.random.default_rng(0))


@pytest.mark.parametrize("plies", [9, 20])
def test_the_engine_reads_a_gomoku_position_as_the_trainer_does(trained, plies):
    match = random_game(setup_of("gomoku", size=11), 2, plies)
    stones, reading = np.zeros(board.MOST_CELLS * board.RECORD, np.uint8), network.blank_reading()
    board.clear(stones, 11)
    for ply, cell in enumerate(match.moves):
        board.place(stones, 11, cell, ply % 2, None, False)
    logit, count = network.read(trained, stones, 11, plies % 2, reading)
    bits = (reading.logits[:count].max() - reading.logits[:count]) / np.log(2)

    root = without_pauses((bench := Workbench(match, None)).set_up(None))
    score = bench.evaluation.score(root)
    assert score == pytest.approx(logit * lines_network.POINTS_PER_LOGIT, abs=1.01)
    choices = dict(bench.evaluation.choices(root, reading.cells[:count].tolist()))
    assert [choices[cell] for cell in reading.cells[:count]] == pytest.approx(bits, abs=0.25)


def test_what_is_read_back_is_written_as_it_was(trained, tmp_path):
    writing.write("copy", course.tables_of(trained), "a command", tmp_path)
    written, kept = tmp_path / "copy.py", writing.FOLDER / "freestyle.py"
    assert written.read_text("utf-8").split("\n")[1:] == kept.read_text("utf-8").split("\n")[1:]


def test_the_engine_reads_an_ultimate_position_as_the_trainer_does():
    rows = ultimate.untrained(np.random.default_rng(0)).rows * ultimate_network.UNIT_SCALE
    tables = ultimate.Network(np.round(4 * rows) / ultimate_network.UNIT_SCALE)
    engine = ultimate_network.Network(as_module(ultimate_course.tables_of(tables)))
    gradient = ultimate_course.course().add_gradient
    match = random_game(setup_of("ultimate"), 4, 36)
    for score, move in engine.scored_moves(*position_of(match.position), WIN):
        [loss] = gradient(tables, blank(tables), ultimate_sample(match.play(cell_of(move))), [0])
        logit = np.log(np.expm1(loss))
        assert score == pytest.approx(-logit * ultimate_network.POINTS_PER_LOGIT, abs=1.01)


def test_gomokus_gradient_is_the_slope_of_its_loss():
    random = np.random.default_rng(0)
    fresh = network.untrained(random)
    weights = type(fresh)(*(table + random.normal(0, 0.05, table.shape) for table in fresh))
    weights.sights[:, 0] = 0
    samples = gomoku_sample(game_of("gomoku", "e5 f6 d6 c7 f4", size=9), "g3")

    def loss(tables, slope):
        value, policy = network.add_gradient(tables, slope, samples, [0])
        return value + network.POLICY_WEIGHT * policy

    loss(weights, slope := blank(weights))
    for name, towards in slope._asdict().items():
        step = 2e-3 * towards / np.sum(towards**2)
        higher, lower = (
            loss(weights._replace(**{name: getattr(weights, name) + one}), blank(weights))
            for one in (step, -step)
        )
        assert higher - lower == pytest.approx(4e-3, rel=0.1), name


def test_a_seed_gives_one_network_and_it_learns_from_the_games():
    def add_gradient(tables, slope, samples, _):
        slope.rows[:] += np.sum(tables.rows - samples)
        return np.zeros(1)

    def learned(seed):
        tables = ultimate.Network(np.zeros(1))
        lessons = Course(
            lambda _, wanted: np.linspace(0, 1, wanted), add_gradient, 1, [(-1, 1)], 8, 2048, 0.02
        )
        school(tables, lessons, seed, str)
        return tables.rows[0]

    assert learned(1) == learned(1) != learned(2) == pytest.approx(0.5, abs=0.03)


def test_hindsight_stops_at_a_random_move():
    chances = np.array([0.5, 0.5, 0.5, 1.0])
    look_back(chances, np.array([True, False, False]))
    assert chances.tolist() == [0.5, 0.78125, 0.125, 1]
