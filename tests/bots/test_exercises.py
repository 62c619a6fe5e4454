import re
from collections import Counter
from functools import cache, partial
from math import comb, exp, log

import pyspiel
import pytest

from app import languages
from app.bots.asking import Answer, Fault, Trouble
from app.bots.exercises import (
    EXERCISES,
    alpha_beta,
    monte_carlo,
    never_lose,
    patience,
    positions,
    shapes,
)
from app.bots.exercises.fours import Duty, duty_of
from app.text.wording import Wording
from game import solver
from game.grid import lines_through
from game.notation import move_names, read_moves
from game.position import EMPTY, Position, Side
from game.setup import CLASSIC
from inarow import Board
from tests.bots.sitting import SOLUTIONS, STARTERS, sit, source_in

NUMERIC = [name for name, exercise in EXERCISES.items() if exercise.function != "choose"]


def checked(name, source):
    """The verdict, its words in English, and the questions. It must read in every language."""
    verdict, asked = sit(EXERCISES[name].check(), source)
    said = {code: Wording(code).say(verdict.said) for code in languages.codes()}
    assert all(text.count("`") % 2 == 0 for text in said.values())
    if not verdict.passed:
        assert verdict.match.setup == EXERCISES[name].setup
        assert verdict.better in (None, *verdict.match.legal())
    return verdict, said["en"], asked


def solution(name, changes=None):
    return source_in(SOLUTIONS, name, changes)


@pytest.mark.parametrize("name", EXERCISES)
def test_a_model_solution_passes(name):
    verdict, _, asked = checked(name, solution(name))
    assert verdict[:1] + verdict[2:] == (True, None, None, None)
    assert 15 <= len(asked) <= 2000
    assert {question.function for question, _ in asked} == {EXERCISES[name].function}


@pytest.mark.parametrize("name", EXERCISES)
def test_a_starter_runs_and_fails(name):
    verdict, _, _ = checked(name, source := source_in(STARTERS, name))
    assert (verdict.passed, verdict.trouble, "TO DO" in source) == (False, None, True)


@pytest.mark.parametrize("code", languages.codes())
def test_each_exercise_has_its_words(code):
    messages = languages.topic(code, "exercise")
    for name, exercise in EXERCISES.items():
        assert messages.keys() >= {f"exercise.{name}.{part}" for part in ("title", "task", "hint")}
        assert f"`{exercise.function}(board)`" in messages[f"exercise.{name}.task"]
    assert f"{monte_carlo.PLAYOUTS:,}" in messages["exercise.monte-carlo.task"]
    assert str(monte_carlo.TOLERANCE) in messages["exercise.monte-carlo.task"]
    assert f"{never_lose.MOST_PLAYS:,}" in messages["exercise.never-lose.task"]
    assert str(len([*shapes.positions()])) in messages["exercise.threats.task"]
    for name in ("never-lose", "threats"):
        assert str(patience.SECONDS) in messages[f"exercise.{name}.task"]


@pytest.mark.parametrize(
    ("name", "style"),
    [
        ("count-games", "with_a_stack"),
        ("minimax", "negamax"),
        ("evaluate", "by_coordinates"),
        ("alpha-beta", "negamax"),
        ("alpha-beta", "two_functions"),
        ("never-lose", "negamax"),
        ("never-lose", "by_rules"),
        ("monte-carlo", "shuffled"),
    ],
)
def test_a_solution_in_another_style_passes(name, style):
    verdict, said, _ = checked(name, source_in(SOLUTIONS / "styles", style))
    assert verdict.passed, said


def test_the_hint_for_threats_works_whichever_cell_is_taken():
    assert checked("threats", solution("threats", {"legal)[0]": "legal)[-1]"}))[0].passed


def answered(name, answer_to):
    """The verdict and the number of questions, with no bot in between."""
    check, answer, asked = EXERCISES[name].check(), None, 0
    while True:
        try:
            answer = answer_to(check.send(answer).match)
        except StopIteration as end:
            return end.value, asked
        asked += 1


def best_move(match, ms):
    name = match.grid.name(solver.best_cells(match.position.cells)[0])
    return Answer(name, repr(name), ms=ms)


def test_a_whole_check_has_a_time_limit():
    verdict, asked = answered("never-lose", lambda match: best_move(match, ms=1900))
    assert (verdict.passed, asked) == (False, 64)
    assert "in 64 answers, but it has used up the 120 seconds" in Wording().say(verdict.said)
    assert "120" in Wording("ko").say(verdict.said)


RUNNING_TOTAL = """
total = 0
def count(board):
    global total
    total += board.result is not None
    for cell in board.legal:
        count(board.play(cell))
    return total
"""
SWAPPED = {'"first": 1, "draw": 0, "second": -1': '"first": -1, "draw": 0, "second": 1'}
WINS = 'results.count("first")'


@pytest.mark.parametrize(
    ("name", "changes", "words"),
    [
        ("count-games", {"return 1": "return 0"}, "returned 0, but the right answer is 1. This"),
        ("count-games", {"return 1": "return int(board.result != 'draw')"}, "exactly one"),
        ("count-games", {"return sum": "return 1 + sum"}, "the number of positions"),
        ("count-games", {"return sum": "return max"}, "Add up the games"),
        ("count-games", {"\n    return sum": RUNNING_TOTAL + "#"}, "carried over"),
        ("minimax", SWAPPED, "The sign is the wrong way round"),
        ("minimax", {'"first": 1,': '"first": 10,'}, "returned 10, but the right answer is 1."),
        ("minimax", {"else min": "else max"}, "O takes the lowest"),
        ("minimax", {"return max": "return min"}, "X takes the highest"),
        ("minimax", {"in board.legal": "in board.legal[:4]"}, "takes the"),
        ("evaluate", {"no_o - no_x": "no_x - no_o"}, "The sign is the wrong way round"),
        ("evaluate", {"board.lines": "[n for n in board.lines if n[0][0] == n[1][0]]"}, "8 lines"),
        ("evaluate", {'"second" not': '"O" not', '"first" not': '"X" not'}, '`"first"`'),
        ("alpha-beta", {"break": "pass"}, "looked at 149 positions here, and plain minimax needs"),
        ("alpha-beta", {"alpha >= beta": "alpha > beta"}, "`>="),
        ("alpha-beta", {"(after, alpha, beta)": "(after)"}, "reach the next call"),
        ("alpha-beta", {"beta = min(beta, best)": "pass"}, "needs at most"),
        ("alpha-beta", {"alpha >= beta": "alpha <= beta"}, "the right answer is"),
        ("alpha-beta", {"(after, alpha, beta)": "(after, -beta, -alpha)"}, "reach the next call"),
        ("alpha-beta", {"alpha >= beta": "alpha >= beta or best == 0"}, "the right answer is"),
        ("never-lose", {"board.key": "len(board.moves)"}, "that loses"),
        ("never-lose", {'best = max if board.turn == "first" else min': "best = max"}, "as O"),
        ("never-lose", {'best = max if board.turn == "first" else min': "best = min"}, "as X"),
        ("monte-carlo", {"/ GAMES": ""}, "returned 2000, but X's exact chance is 1. A share"),
        ("monte-carlo", {WINS: "results.count(board.turn)"}, "whoever is to move"),
        ("monte-carlo", {WINS: f'({WINS} + results.count("draw") / 2)'}, "nor half of one"),
        ("monte-carlo", {"random.choice(board.legal)": "board.legal[0]"}, "all to end alike"),
        ("monte-carlo", {"choice(board.legal)": "choice(board.legal[:3])"}, "as likely as any"),
        ("monte-carlo", {"GAMES = 2000": "GAMES = 50"}, "play 2,000 games"),
        ("monte-carlo", {"/ GAMES": '/ max(1, GAMES - results.count("draw"))'}, "exact chance"),
        ("threats", {"me) or fives(board, you)": "you) or fives(board, me)"}, "have made five"),
        ("threats", {"fives(board, you) or ": ""}, "The opponent has a four"),
        ("threats", {" or open_fours(board, me)": ""}, "have made an open four"),
        ("threats", {"]) > 1": "]) > 0"}, "have made an open four"),
        ("threats", {" or open_fours(board, you)": ""}, "has an open three"),
        ("threats", {"lines if len(s": "lines if 'a1' not in line and len(s"}, "right move"),
    ],
)
def test_a_slip_is_caught_and_named(name, changes, words):
    verdict, said, _ = checked(name, solution(name, changes))
    assert (verdict.passed, verdict.trouble) == (False, None)
    assert words in said


@pytest.mark.parametrize("name", NUMERIC)
@pytest.mark.parametrize(
    ("returned", "words"),
    [
        ("None", "`None` instead of a number"),
        ("True", "`True` instead of a number"),
        ("False", "`False` instead of a number"),
        ("'1'", "the text `'1'`"),
        ("'`'", "the text"),
        ("float('nan')", "`nan`. The answer must be one ordinary number"),
        ("(1, 'b2')", "`(1, 'b2')`. The answer must be one ordinary number"),
        ("float('inf')", "returned inf"),
        ("10**99", "returned 1000"),
    ],
)
def test_a_wrong_kind_of_answer_is_named(name, returned, words):
    verdict, said, asked = checked(name, f"{EXERCISES[name].function} = lambda board: {returned}")
    assert (verdict.passed, len(asked), words in said, len(said) < 250) == (False, 1, True, True)


@pytest.mark.parametrize("name", EXERCISES)
def test_code_that_fails_comes_back_with_its_trouble(name):
    source = f"def {EXERCISES[name].function}(board):\n    return 1 / 0"
    trouble = checked(name, source)[0].trouble
    assert (trouble.fault, trouble.line) == (Fault.ERROR, 2)
    assert checked(name, "")[0].trouble.fault is Fault.NO_FUNCTION


@pytest.mark.parametrize("name", ["never-lose", "threats"])
@pytest.mark.parametrize(
    ("returned", "fault"),
    [
        ("None", Fault.NO_MOVE),
        ("4", Fault.NOT_A_CELL),
        ("(board.moves or board.legal)[0]", Fault.ILLEGAL),
    ],
)
def test_a_move_must_be_a_legal_cell(name, returned, fault):
    assert checked(name, f"choose = lambda board: {returned}")[0].trouble.fault is fault


def test_the_first_counterexample_is_a_smallest_one():
    verdict, said, _ = checked("minimax", solution("minimax", {"else min": "else max"}))
    assert len(verdict.match.legal()) == 2
    assert f"{verdict.match.grid.name(verdict.better)} → " in said


def test_the_positions_have_every_ending():
    ends = [one.position for one in positions.from_the_end() if one.position.over]
    kinds = {(end.result, EMPTY in end.cells) for end in ends}
    assert kinds == {("first", True), ("first", False), ("second", True), ("draw", False)}


# The 3x3 answers, by OpenSpiel's rules.


def state_of(match):
    state = pyspiel.load_game("tic_tac_toe").new_initial_state()
    for cell in match.moves:
        state.apply_action(cell)
    return state


FACTS = {}


def facts(state):
    """The games from here, the value, and the chance that X wins at random."""
    if state.is_terminal():
        return 1, state.returns()[0], max(state.returns()[0], 0)
    if str(state) not in FACTS:
        below = [facts(state.child(cell)) for cell in state.legal_actions()]
        games, values, chances = zip(*below, strict=True)
        best = min if state.current_player() else max
        FACTS[str(state)] = sum(games), best(values), sum(chances) / len(chances)
    return FACTS[str(state)]


@pytest.mark.parametrize(("name", "fact"), [("count-games", 0), ("minimax", 1)])
def test_an_independent_program_passes(name, fact):
    def answer_to(match):
        value = facts(state_of(match))[fact]
        return Answer(value, repr(value))

    assert answered(name, answer_to)[0].passed


def test_bad_luck_fails_fewer_than_one_check_in_ten_thousand():
    games, risk = monte_carlo.PLAYOUTS, 0
    ways = [comb(games, wins) for wins in range(games + 1)]
    for moves in monte_carlo.POSITIONS:
        match = read_moves(CLASSIC, moves)
        chance = monte_carlo.chance_for_x(match.position.cells, match.position.to_move)
        assert chance == pytest.approx(facts(state_of(match))[2])
        if 0 < chance < 1:
            risk += sum(
                exp(log(ways[wins]) + wins * log(chance) + (games - wins) * log(1 - chance))
                for wins in range(games + 1)
                if abs(wins / games - chance) > monte_carlo.TOLERANCE
            )
    assert 1e-6 < risk < 1e-4


# Alpha-beta's allowances.


def worth(cells):
    """To the side that has just moved."""
    score = solver.score(cells) * (1 if solver.to_move(cells) is Side.SECOND else -1)
    return (score > 0) - (score < 0)


@cache
def most_plays(cells, alpha=-2, beta=2):
    """In the worst order of moves, if all of a position's moves are played before any search."""

    def most(alpha, left):
        # A move that cannot raise alpha costs the most if it comes now, in the widest window.
        raising = {one for one in left if worth(one) > alpha}
        costs = {one: most_plays(one, -beta, -alpha) for one in left}
        rest = (
            costs[one] + (most(worth(one), raising - {one}) if worth(one) < beta else 0)
            for one in raising
        )
        return sum(costs[one] for one in left - raising) + max(rest, default=0)

    children = set(solver.children(cells).values())
    return len(children) + most(alpha, children)


@pytest.mark.parametrize(("moves", "allowance"), alpha_beta.ALLOWANCES.items())
def test_an_allowance_is_enough_for_the_worst_order_and_not_for_minimax(moves, allowance):
    cells = read_moves(CLASSIC, moves).position.cells
    assert most_plays(cells) <= allowance < 0.7 * solver.positions_below(cells)


@pytest.mark.parametrize(
    "order",
    [
        "board.legal[::-1]",
        "__import__('random').sample(board.legal, len(board.legal))",
        "sorted(board.legal, key='a2 b1 b3 c2 a1 a3 c1 c3 b2'.index)",
    ],
)
def test_alpha_beta_passes_in_any_order(order):
    changes = {"map(board.play, board.legal)": f"[*map(board.play, {order})]"}
    verdict, _, asked = checked("alpha-beta", solution("alpha-beta", changes))
    assert verdict.passed
    assert all(answer.plays <= most_plays(one.match.position.cells) for one, answer in asked)


# Never losing.


def lines_against(choose, board, side):
    if board.result:
        return 1
    moves = [choose(board)] if board.turn == side else board.legal
    return sum(lines_against(choose, board.play(cell), side) for cell in moves)


def test_every_line_is_counted():
    exec(solution("never-lose"), names := {})
    as_x, as_o = (lines_against(names["choose"], Board(), side) for side in ("first", "second"))
    said = checked("never-lose", solution("never-lose"))[1]
    assert re.findall(r"\d+", said) == [str(as_x + as_o), str(as_x), str(as_o)]


@pytest.mark.parametrize("which", [0, -1])
def test_a_slip_in_one_order_of_moves_is_found(which):
    """The same position is also reached in another order, where the bot plays well."""
    _, _, asked = checked("never-lose", solution("never-lose"))
    by_position = {}
    for question, _ in asked:
        twins = by_position.setdefault(question.match.position.cells, [])
        if question.match not in twins:
            twins.append(question.match)
    match, blunder = next(
        (twins[which], cell)
        for cells, twins in reversed(by_position.items())
        for cell, score in solver.move_scores(cells).items()
        if len(twins) > 1 and score > 0 and solver.to_move(cells) is Side.SECOND
    )
    moves, name = tuple(move_names(match)), match.grid.name(blunder)
    slip = {"    return best(": f"    return {name!r} if board.moves == {moves} else best("}
    verdict, said, _ = checked("never-lose", solution("never-lose", slip))
    assert (verdict.match, f"played {name}," in said) == (match, True)


def test_the_losing_move_is_shown_and_not_the_last_one():
    slip = {"    return best(": "    return 'b1' if board.moves == ('b2',) else best("}
    verdict, said, _ = checked("never-lose", solution("never-lose", slip))
    assert move_names(verdict.match) == ["b2"]
    assert facts(state_of(verdict.match.play(verdict.better)))[1] == 0
    played, *line, safe = re.findall(r"[a-c][1-3]", said)
    assert (played, safe) == ("b1", verdict.match.grid.name(verdict.better))
    assert Board(moves=["b2", played, *line]).result == "first"


def test_a_slow_bot_is_told_to_remember():
    trouble = Trouble(Fault.TIME, "2,000")
    verdict, _ = answered("never-lose", lambda _: Answer(trouble=trouble))
    assert verdict.trouble == trouble
    assert "remember" in Wording().say(verdict.said)


def with_turns(picks):
    """The model solution, but after each of these moves it takes turns among those cells."""
    table = f"from itertools import cycle\nPICKS = {{k: cycle(v) for k, v in {picks}.items()}}\n"
    pick = "    return next(PICKS[board.moves]) if board.moves in PICKS else best("
    return table + solution("never-lose", {"    return best(": pick})


@pytest.mark.parametrize(
    ("picks", "where", "blunder"),
    [
        ({("b2",): ["a1", "b1"]}, ("b2",), "b1"),
        # Only a first move that is seldom picked leads to the slip.
        (
            {(): ["a3"] * 8 + ["b2"], ("b2", "a1", "a3", "c1"): ["c2"]},
            ("b2", "a1", "a3", "c1"),
            "c2",
        ),
        # The slip is rare, but chance elsewhere gives cause to go on asking.
        ({("b2",): ["a1"] * 4 + ["b1"], ("b1",): ["b2", "a1"]}, ("b2",), "b1"),
    ],
)
def test_a_bot_that_was_lucky_in_every_line_is_caught(picks, where, blunder):
    verdict, said, _ = checked("never-lose", with_turns(picks))
    assert (verdict.passed, tuple(move_names(verdict.match))) == (False, where)
    assert f"it played {blunder}, and" in said
    side = 1 if len(where) % 2 == 0 else -1
    lost, safe = (verdict.match.play(cell) for cell in (CLASSIC.grid.find(blunder), verdict.better))
    assert side * facts(state_of(lost))[1] < 0 <= side * facts(state_of(safe))[1]


def test_a_safe_bot_that_varies_passes_and_is_told_what_that_proves():
    verdict, said, _ = checked("never-lose", with_turns({("b2",): ["a1", "c3"]}))
    assert verdict.passed
    assert "asked 3,000 more times" in said
    assert "could have been missed" in said


def test_a_slow_bot_is_asked_again_less():
    quick, slow = (answered("never-lose", partial(best_move, ms=ms)) for ms in (0, 100))
    assert quick[0] == slow[0]
    assert quick[0].passed
    assert quick[1] > slow[1]


# Threats, by brute force over the rules.

RULES, GRID = shapes.SETUP.rules, shapes.GRID


@cache
def in_line_with(cell):
    lines = lines_through(GRID, cell)
    return [one for line in lines for one in line if 0 < abs(one - cell) <= 4 * line.step]


def worth_trying(cells, side, company):
    """A cell can matter only if that many of the side's stones are in line with it, and near."""
    stones = [cell for cell, mark in enumerate(cells) if mark == side]
    near = Counter(cell for stone in stones for cell in in_line_with(stone))
    return [cell for cell, count in near.items() if count >= company and cells[cell] == EMPTY]


def put(cells, side, cell):
    return RULES.play(Position(cells, to_move=side), cell)


def fives(cells, side):
    return {cell for cell in worth_trying(cells, side, 4) if put(cells, side, cell).line}


def open_fours(cells, side):
    tried = worth_trying(cells, side, 3)
    return (cell for cell in tried if len(fives(put(cells, side, cell).cells, side)) > 1)


def right_moves(cells, side):
    if cells_that_win := fives(cells, side):
        return Duty.WIN, cells_that_win
    if threatened := fives(cells, side.other):
        after = {cell: put(cells, side, cell).cells for cell in threatened}
        return Duty.BLOCK, {cell for cell in after if not fives(after[cell], side.other)}
    if fours := set(open_fours(cells, side)):
        return Duty.OPEN_FOUR, fours
    assert list(open_fours(cells, side.other))
    tried = {*worth_trying(cells, side.other, 2), *worth_trying(cells, side, 3)}
    after = {cell: put(cells, side, cell).cells for cell in tried}
    # A four of one's own would put the danger off, so it would be right too.
    return Duty.STOP_THREE, {
        cell
        for cell, then in after.items()
        if fives(then, side) or next(open_fours(then, side.other), None) is None
    }


def test_every_right_move_is_accepted_and_no_other():
    seen = Counter()
    for match in shapes.positions():
        cells, side = match.position.cells, match.position.to_move
        duty, right = duty_of(GRID, cells, side)
        assert (duty, right) == right_moves(cells, side), move_names(match)
        seen[duty, side] += 1
        seen[duty, "edge"] += any({0, 14} & {*GRID.place(cell)} for cell in right)
    assert len(seen) == 3 * len(Duty)
    assert min(seen.values()) >= 20
