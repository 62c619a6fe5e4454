"""Each section's numbers, answer and claims, against the rules and against its own board."""

import doctest
from itertools import pairwise, permutations
from math import factorial, inf, perm, prod
from typing import NamedTuple

from game.puzzles import puzzles_of
from game.stepping.listings import ALPHA_BETA, MINIMAX, ORDERS
from game.stepping.monte_carlo import MonteCarlo, Phase, most_visited
from game.stepping.tree_search import Event
from inarow import Board
from tests.course.reading import CHECKED, SECTIONS, checks, percent, signed
from tests.course.sums import (
    CORNERS,
    EDGES,
    EMPTY,
    SCORE,
    best_moves,
    chance,
    children,
    copies,
    different_positions,
    endings,
    games,
    guess,
    open_four_moves,
    open_lines,
    positions,
    threats,
    value,
    values,
)

WIN, DRAW, LOSS = map(signed, SCORE.values())


def values_shown(lesson, poke="start"):
    return {child.move: child.value for child in lesson.moment(poke).root.children}


def visits_shown(lesson, poke="start"):
    return {child.move: child.visits for child in lesson.moment(poke).root.children}


def line_shown(lesson, poke):
    return " ".join(node.move for node in lesson.moment(poke).nodes[1:])


def choice_shown(lesson, poke="start"):
    return most_visited(lesson.moment(poke).root).move


def test_no_section_goes_unchecked():
    assert set(SECTIONS) == CHECKED


@checks("index.how")
def test_the_way_in(lesson):
    assert (lesson.board().moves[1] in EDGES, value(lesson.board())) == (True, 1)
    (worth,) = set(values(lesson.board("corner")).values())
    lesson.says("every cell says {}: a draw", worth)


# The game tree


@checks("game-tree.branches")
def test_a_small_tree(lesson):
    assert (lesson.board().turn, len(lesson.board().legal)) == ("first", 3)
    assert lesson.board("c2").result == "first"
    for cell in lesson.board().legal:
        assert lesson.board(cell) == lesson.board().play(cell)
    c2, a2, b1 = (games(lesson.board(cell)) for cell in ("c2", "a2", "b1"))
    lesson.says("can end in {} ways", a2)
    lesson.says("there are {} endings", b1)
    lesson.says("{} + {} + {} = [{} endings](start)", c2, a2, b1, games(lesson.board()))


@checks("game-tree.growth")
def test_the_whole_tree(lesson):
    boards = [lesson.board(poke) for poke in ("start", "five", "seven")]
    assert [len(board.legal) for board in boards] == [4, 5, 7]
    lesson.says(
        "{} endings. With [five free](five) there are {}. With [seven](seven), {}",
        *map(games, boards),
    )
    free = range(len(EMPTY.legal), 0, -1)
    lesson.says("X has {} moves. O has {} replies to each, then X has {}", *free)
    lesson.says("{} × {} × {} × … × {}, and you get {}", *free[:3], free[-1], prod(free))
    assert games(EMPTY) < prod(free)
    lesson.answer_is("Fewer than that")
    lesson.says("[{} games](empty)", games(lesson.board("empty")))
    assert (len(lesson.board("short").moves), lesson.board("short").result) == (5, "first")
    lesson.says("holds {} positions", positions(EMPTY))
    assert positions(EMPTY) // (24 * 60 * 60) == 6


@checks("game-tree.counting")
def test_counting_by_branches(lesson):
    corner, edge, centre = (games(lesson.board(poke)) for poke in ("start", "edge", "centre"))
    lesson.says(
        "(start) says {}, [an edge](edge) says {}, and [the centre](centre) says {}",
        corner,
        edge,
        centre,
    )
    lesson.says("make [{}](whole)", 4 * corner + 4 * edge + centre)
    session = doctest.DocTestParser().get_doctest(lesson.code, {}, "course", None, 0)
    assert doctest.DocTestRunner().run(session, clear_globs=False).failed == 0
    assert session.globs["board"] == lesson.board("small")


@checks("game-tree.odds")
def test_the_move_with_most_wins_loses(lesson):
    def record(after):
        wins = endings(after)["first"]
        return after.moves[-1], wins, games(after), percent(wins / games(after))

    ranked = sorted(children(lesson.board()), key=lambda one: -endings(one)["first"] / games(one))
    lesson.says("After {}, X wins {} of the {} endings, or {}", *record(ranked[0]))
    lesson.says("runner-up is {}, with {} of {}, or {}", *record(ranked[1]))
    lesson.says("X’s {} lovely wins", endings(ranked[0])["first"])
    lesson.says("None of those {} endings is a draw", games(ranked[0]))
    assert (endings(ranked[0])["draw"], len(ranked[0].legal), value(ranked[0])) == (0, 4, -1)
    lesson.answer_is("X loses")
    assert lesson.board("lost").result == "second"
    assert [cell for cell, worth in values(lesson.board()).items() if worth >= 0] == ["a1"]


# Minimax


@checks("minimax.scores")
def test_values_back_up(lesson):
    worth = {cell: signed(one) for cell, one in values(lesson.board()).items()}
    lesson.says("X scores {}, a draw {}, and a win for O {}", WIN, DRAW, LOSS)
    assert line_shown(lesson, "a2") == "a2"
    ends = [lesson.board().play(line_shown(lesson, poke)) for poke in ("draw", "win")]
    assert [end.result for end in ends] == ["draw", "first"]
    lesson.says("worth {}, and the other {}", *(signed(value(end)) for end in ends))
    lesson.answer_is("{}, the worse one", worth["a2"])
    for poke, cell in (("worth", "a2"), ("c2", "c2"), ("b1", "b1")):
        lesson.says("[{} is worth {}]({})", cell, worth[cell], poke)
        assert line_shown(lesson, poke) == cell
        assert lesson.status(poke).endswith(f"is worth {worth[cell]}.")
    assert values_shown(lesson, "end") == values(lesson.board())


@checks("minimax.function")
def test_the_lines_of_minimax(lesson):
    assert len(lesson.moment("down").path) == 2
    assert lesson.lit_line("leaf") == "return SCORE[board.result]"
    assert lesson.lit_line("min") == "best = min(best, value)"
    assert lesson.lit_line("max") == "best = max(best, value)"
    fork = lesson.board("fork")
    assert best_moves(fork) == threats(fork, "second") == {"c1"}
    assert len(threats(fork.play("c1"), "first")) == 2
    assert "It plays c1" in lesson.status("fork")


@checks("minimax.whole")
def test_the_game_is_a_draw(lesson):
    assert lesson.moment("end").positions == positions(EMPTY)
    lesson.says(
        "visiting {} positions, [minimax has its answer](end): {}", positions(EMPTY), value(EMPTY)
    )
    lesson.answer_is("{}: a draw", value(EMPTY))
    (worth,) = set(values(EMPTY).values())
    lesson.says("first moves are worth {}", worth)
    lesson.says("jumps to {}", signed(value(lesson.board("slip"))))
    assert lesson.pokes["play"]["opponent"] == "best"


@checks("minimax.traps")
def test_some_draws_are_harder_to_hold(lesson):
    centre, hurry = lesson.board("centre"), lesson.board("hurry")
    lesson.says(
        "O has {} replies: the {} that say {}",
        len(centre.legal),
        len(best_moves(centre)),
        value(centre),
    )
    assert best_moves(lesson.board()) == best_moves(lesson.board("corner")) == {"b2"}
    lesson.answer_is("Just one")
    lesson.says("corner is worth {}", value(lesson.board()))
    lesson.says("The value {} promises", value(lesson.board()))
    assert threats(hurry, "first") == {"c3"} < best_moves(hurry)
    lesson.says("are both {}", signed(value(hurry)))
    heat = lesson.shown("hurry")
    win = heat.view.display.params.score_win
    lesson.says("a win as {}, less one", win)
    lesson.says("on c3 scores {}", signed(win - 1))
    assert f"c3, scoring {signed(win - 1)}" in heat.status


# Depth and evaluation


@checks("evaluation.limit")
def test_bigger_boards(lesson):
    small, wider, gomoku = (len(lesson.board(poke).legal) for poke in ("three", "start", "gomoku"))
    lesson.says("in {} orders", factorial(small))
    lesson.says("more than {} million million", factorial(wider) // 10**12)
    assert round(factorial(wider) / 10**6 / (30.4 * 24 * 60 * 60)) == 8
    lesson.says("with {} points, the number has {} digits", gomoku, len(str(factorial(gomoku))))
    lesson.says("[depth {}](two)", len(lesson.moment("two").path))
    assert "stops here" in lesson.status("two")


@checks("evaluation.lines")
def test_open_lines(lesson):
    def the_sum(poke):
        board = lesson.board(poke).play(line_shown(lesson, poke).split())
        said = *open_lines(board), signed(guess(board))
        assert poke == "empty" or lesson.status(poke).endswith("{} − {} = {}.".format(*said))
        return said

    lines, centre = len(EMPTY.lines), lesson.board()
    assert [line_shown(lesson, poke) for poke in ("centre", "start")] == ["b2", "a3"]
    assert centre.play(line_shown(lesson, "counted")) == lesson.board("edge")
    lesson.says("all {} rows, columns and diagonals: {} − {} = {}", lines, *the_sum("empty"))
    lesson.says(
        "spoils {} of them for O: {} − {} = {}", lines - the_sum("centre")[1], *the_sum("centre")
    )
    lesson.says("spoils {} for X: {} − {} = {}", lines - the_sum("start")[0], *the_sum("start"))
    lesson.says("[{} − {} = {}](counted)", *the_sum("counted"))
    lesson.answer_is("{}", the_sum("counted")[2])
    assert [sum(cell in line for line in EMPTY.lines) for cell in ("b2", "a3", "b3")] == [4, 3, 2]
    shown = values_shown(lesson, "replies")
    assert shown == {cell: guess(centre.play(cell)) for cell in centre.legal}
    assert min(shown, key=shown.get) in best_moves(centre) == CORNERS
    lesson.says("visits {} positions", positions(centre))
    lesson.says("this search visited {}", lesson.moment("replies").positions)


@checks("evaluation.function")
def test_the_lines_of_a_limited_search(lesson):
    listing = lesson.shown().view.scene.place.search.listing
    assert lesson.lit_line() == "return evaluate(board)"
    lesson.says("and at {} the search", listing.text.partition("if depth == ")[2][0])
    assert lesson.board("win").play(line_shown(lesson, "win")).result == "first"
    win = lesson.moment("win").nodes[-1].value
    lesson.says("(win) now scores {}", win)
    assert win > len(EMPTY.lines)


@checks("evaluation.depth")
def test_the_depth_limit(lesson):
    first = [signed(values_shown(lesson)[cell]) for cell in ("b2", "a3", "b3")]
    lesson.says(
        "[depth {}](start) the centre scores {}, a corner {} and an edge {}",
        lesson.option("search_depth"),
        *first,
    )
    lesson.says("[depth {}](two)", lesson.option("search_depth", "two"))
    lesson.says("drops to {}", signed(values_shown(lesson, "two")["b2"]))
    ends = [lesson.moment(f"search_depth={depth}") for depth in range(1, 8)]
    assert [a.root.value > b.root.value for a, b in pairwise(ends)] == [True, False] * 3
    assert [end.positions for end in ends] == [positions(EMPTY, depth) for depth in range(1, 8)]
    lesson.says("visit {}, {}, {} and {} positions", *(end.positions for end in ends))


@checks("evaluation.horizon")
def test_the_horizon(lesson):
    board = lesson.board()
    lesson.says("searching to depth {}", lesson.option("search_depth"))
    assert "It plays a3" in lesson.status()
    assert open_lines(board.play("a3"))[0] == min(open_lines(one)[0] for one in children(board))
    assert threats(lesson.board("a3"), "second") == {"c1"}
    assert len(threats(lesson.board("fork"), "first")) == 2
    assert lesson.board("lost").result == "first"
    seen = {depth: values_shown(lesson, f"search_depth={depth}") for depth in range(1, 7)}
    enough = min(depth for depth, shown in seen.items() if shown["a3"] > shown["b3"])
    lesson.answer_is("{}", enough)
    assert enough == len(lesson.board("lost").moves) - len(board.moves)
    lesson.says("[depth {}](three)", lesson.option("search_depth", "three"))
    assert len(set(values_shown(lesson, "three").values())) == 1
    lesson.says("[depth {}](four)", enough)
    four = values_shown(lesson, "four")
    (corners,) = {four[cell] for cell in CORNERS & set(four)}
    lesson.says("turn to {}", signed(corners))
    assert min(four, key=four.get) in best_moves(board) == EDGES
    lesson.says("depth {}, then {}, then {}", *seen)


# Alpha-beta


@checks("alpha-beta.enough")
def test_one_refutation(lesson):
    board = lesson.board()
    assert (board.legal, values_shown(lesson)["a2"]) == (("a2", "a1", "c1"), values(board)["a2"])
    kept, refuted = (signed(values(board)[cell]) for cell in ("a2", "a1"))
    lesson.says("[a2 is worth {}](start)", kept)
    assert [line_shown(lesson, poke) for poke in ("a1", "refuted")] == ["a1", "a1 a2"]
    assert board.play("a1 a2").result == "second"
    lesson.says("get {} after a1, and X has {} elsewhere", refuted, kept)
    lesson.says(
        "case: {}, {} or {}. O takes the lower of that and the {}", WIN, DRAW, LOSS, refuted
    )
    assert board.play(line_shown(lesson, "peek")) == board.play("a1 c1 a2")
    assert (value(board.play("a1 c1")), best_moves(board)) == (1, {"a2"})
    lesson.answer_is("No, whatever is there")
    cuts = [(lesson.moment(poke).event, line_shown(lesson, poke)) for poke in ("cut", "again")]
    assert cuts == [(Event.CUT, "a1"), (Event.CUT, "c1")]


@checks("alpha-beta.window")
def test_the_window(lesson):
    assert lesson.moment().root.window == (-inf, inf)
    alpha, beta = lesson.moment("cut").nodes[-1].window
    for claim, bound, poke in (("α rises", alpha, "alpha"), ("β falls", beta, "beta")):
        lesson.says("[{} to {}]({})", claim, signed(bound), poke)
        assert f"{claim} to {signed(bound)}" in lesson.status(poke)
    assert (alpha >= beta, lesson.moment("cut").event) == (True, Event.CUT)
    end = lesson.moment("end")
    assert end.root.value == value(lesson.board())
    lesson.says("from {} positions instead of {}", end.positions, positions(lesson.board()))
    assert positions(lesson.board()) - end.positions == 4, "the next section says so"


@checks("alpha-beta.function")
def test_the_lines_of_alpha_beta(lesson):
    lit = [lesson.lit_line(poke) for poke in ("start", "beta", "cut")]
    assert lit == ["alpha = max(alpha, best)", "beta = min(beta, best)", "break"]
    assert ALPHA_BETA.text.count("\n") - MINIMAX.text.count("\n") == 4


def visited(board, order):
    """By the listing itself, with none of the board's folding."""
    names, calls = ALPHA_BETA.run(ORDER=order), []
    search = names["search"]

    def counted(board, alpha, beta):
        calls.append(board)
        return search(board, alpha, beta)

    names["search"] = counted
    counted(board, -inf, inf)
    return calls


@checks("alpha-beta.saving")
def test_what_pruning_saves(lesson):
    end, plain = lesson.moment("end"), lesson.moment("plain").positions
    lesson.says("[visits {} positions](plain)", plain)
    assert end.positions == len(visited(EMPTY, ORDERS[0]))
    lesson.says("[Only {}](end)", end.positions)
    assert (round(plain / end.positions), end.root.value) == (30, 0)
    lesson.answer_is("About one in thirty")
    (bound,) = {(child.bound, child.value) for child in end.root.children[1:]}
    lesson.says("marked {}{}", "≤" if bound[0] < 0 else "≥", bound[1])


class EvenGame(NamedTuple):
    """Every move is as good as any other, so the first is always a best one."""

    left: int
    turn: str = "first"
    legal: range = range(10)

    @property
    def result(self):
        return None if self.left else "draw"

    def play(self, _):
        return EvenGame(self.left - 1, "second" if self.turn == "first" else "first")


@checks("alpha-beta.order")
def test_move_order(lesson):
    plain = lesson.shown().view.scene.place.search.moments[-1]
    centre, edges = lesson.moment("centre"), lesson.moment("edges")
    assert [end.root.children[0].move for end in (plain, centre, edges)] == ["a3", "b2", "b1"]
    assert centre.positions < plain.positions < edges.positions
    lesson.answer_is("Strong moves first")
    lesson.says("(centre) visits {} positions", centre.positions)
    lesson.says("(edges) visits {}", edges.positions)
    assert 5.5 < edges.positions / centre.positions < 6
    game = EvenGame(6)
    width, leaves = len(game.legal), sum(not one.left for one in visited(game, game.legal))
    lesson.says("with {} moves at every turn, searched {} moves deep", width, game.left)
    lesson.says("at {} leaves", width**game.left)
    lesson.says("alpha-beta looks at {}", leaves)
    lesson.says("for depth {}", min(range(game.left), key=lambda depth: abs(width**depth - leaves)))


# Symmetry and memory


@checks("memory.roads")
def test_transpositions(lesson):
    one, other, five = (lesson.board(poke) for poke in ("start", "other", "five"))
    assert (one.key == other.key, one == other) == (True, False)
    different = len(different_positions())
    lesson.says("holds {} positions", positions(EMPTY))
    lesson.says("only {}. On average", different)
    lesson.says("about {} times", round(positions(EMPTY) / different))
    lesson.answer_is("About one in a hundred")
    lesson.says("only {} ways", 3 ** len(EMPTY.cells))
    lesson.says("(below) has {} positions", positions(lesson.board("below")))
    roads = sum(Board(moves=order).key == five.key for order in permutations(five.moves))
    lesson.says("by {} roads: {} orders for X’s marks, times {}", roads, factorial(3), factorial(2))


@checks("memory.dictionary")
def test_counting_with_a_memory(lesson):
    names, calls = {}, []
    exec(lesson.code, names)
    count = names["count"]
    names["count"] = lambda board: calls.append(board) or count(board)
    lesson.says("[{} games](empty)", count(lesson.board("empty")))
    lesson.says("only {} moves", len(calls))
    lesson.says("the {} endings", names["known"][lesson.board("other").key])
    assert lesson.board().key == lesson.board("other").key


@checks("memory.turning")
def test_symmetries(lesson):
    assert copies(lesson.board())[1] == copies(lesson.board("turned"))[0]
    assert copies(lesson.board("lopsided"))[4] == copies(lesson.board("mirrored"))[0]
    assert len({min(copies(one)) for one in children(EMPTY)}) == 3
    lesson.answer_is("Three")
    shapes = [len(set(copies(lesson.board(poke)))) for poke in ("corner", "edge", "centre")]
    lesson.says("stands for {} first moves, [the edge](edge) for {} more", *shapes)
    assert shapes[2] == 1


@checks("memory.canonical")
def test_canonical_forms(lesson):
    boards = [lesson.board(poke) for poke in ("start", "turned", "mirrored")]
    assert (len({one.key for one in boards}), len({min(copies(one)) for one in boards})) == (3, 1)
    lesson.says("so it has {}", len(set(copies(lesson.board("balanced")))))
    different = different_positions()
    forms = {min(copies(one)) for one in different}
    lesson.says("the {} positions become {}", len(different), len(forms))
    lesson.says("From {} down to {}", positions(EMPTY), len(forms))
    assert len({(min(copies(one)), value(one)) for one in different}) == len(forms)


# Monte Carlo


@checks("monte-carlo.rollouts")
def test_random_games(lesson):
    assert {lesson.moment(poke).phase for poke in ("start", "second", "third")} == {Phase.ROLL_OUT}
    x, o, drawn = (chance(EMPTY, result) for result in ("first", "second", "draw"))
    lesson.says("X wins {} of random games, O wins {}, and {} are", *map(percent, (x, o, drawn)))
    assert round(x / o, 1) == 2
    lesson.answer_is("X wins about twice as often as O")
    after = (percent(chance(EMPTY.play(cell), "first")) for cell in ("b2", "a3", "b3"))
    lesson.says("X wins {} after the centre, {} after a corner and {} after an edge", *after)
    visits = visits_shown(lesson, "many")
    lesson.says("[after {} rollouts](many)", sum(visits.values()))
    assert visits.pop("b2") > 2 * max(visits.values())


@checks("monte-carlo.round")
def test_a_round(lesson):
    moments = [lesson.moment(poke) for poke in ("start", "expand", "roll-out", "back-up")]
    assert [moment.phase for moment in moments] == list(Phase)
    (number,) = {moment.round for moment in moments}
    lesson.says("Here is round {}", number)
    assert moments[1].is_new
    assert f"the choice is {choice_shown(lesson, 'end')}" in lesson.status("end")


@checks("monte-carlo.function")
def test_the_lines_of_a_round(lesson):
    assert lesson.moment().root.visits == 0
    assert set(visits_shown(lesson, "select").values()) == {1}
    assert "key=ucb" in lesson.lit_line("select")


@checks("monte-carlo.learning")
def test_the_tree_corrects_the_rollouts(lesson):
    board = lesson.board()
    assert best_moves(board) == threats(board, "first") == {"a2"}
    assert (lesson.board("lost").result, len(board.play("a3").legal)) == ("first", 5)
    scores = {
        one.moves[-1]: chance(one, "second") + chance(one, "draw") / 2 for one in children(board)
    }
    assert max(scores, key=scores.get) == choice_shown(lesson, "few") == "a3"
    lesson.says(
        "a3 scores {} for O, and the block only {}", percent(scores["a3"]), percent(scores["a2"])
    )
    lesson.says("[after {} rounds](few)", lesson.moment("few").round)
    lesson.says("[After {} rounds](many)", lesson.moment("many").round)
    visits = visits_shown(lesson, "many")
    assert visits.pop("a2") > 1.5 * max(visits.values())
    lesson.answer_is("Yes, it will switch to a2")


@checks("monte-carlo.exploring")
def test_the_exploration_constant(lesson):
    usual, none, much = (lesson.option("explore", poke) for poke in ("start", "greedy", "curious"))
    root, rounds = lesson.moment().root.board, lesson.moment("usual").round
    lesson.says("so far it has been {}", usual)
    lesson.says("[At {}](usual), the same {} rounds find the block", usual, rounds)
    lesson.says("Set it to {}", none)
    lesson.says("[At {}](greedy), this search settles on {}", none, choice_shown(lesson, "greedy"))
    lesson.answer_is("It can get stuck on a bad move")
    assert (choice_shown(lesson, "usual"), visits_shown(lesson, "greedy")["a2"]) == ("a2", 1)
    lesson.says("[At {}](curious)", much)
    spread = visits_shown(lesson, "curious").values()
    assert max(spread) < 1.5 * min(spread)
    seeds = range(1, 101)
    lesson.says("search {} times", len(seeds))
    for explore in (none, much, usual):
        ends = (MonteCarlo(root, explore, rounds, seed).finish()[-1] for seed in seeds)
        lesson.says(
            "{} times at {}", sum(most_visited(end.root).move == "a2" for end in ends), explore
        )


# Threats


@checks("threats.four")
def test_a_four(lesson):
    whole, board = lesson.board("whole"), lesson.board()
    lesson.says("of {} × {}](whole) offers {} first moves", *whole.size, len(whole.legal))
    lesson.says("about {} billion", round(perm(len(whole.legal), 4) / 10**9, 1))
    lesson.says("Blue’s {} legal moves", len(board.legal))
    assert [one.moves[-1] for one in children(board) if not threats(one, "first")] == ["g5"]
    assert (lesson.board("blocked"), lesson.board("ignored").result) == (board.play("g5"), "first")
    gap = lesson.board("gap")
    assert threats(gap, "first") == {gap.best_move(seed=1)} == {"f5"}


@checks("threats.three")
def test_an_open_three(lesson):
    board = lesson.board()
    assert (board.turn, threats(board, "first")) == ("second", set())
    assert threats(lesson.board("open-four"), "first") == {"c5", "h5"}
    assert {lesson.board(poke).result for poke in ("left", "right")} == {"first"}
    holding = {one for one in children(board) if not open_four_moves(one)}
    assert holding == {lesson.board("c5"), lesson.board("g5")}
    lesson.answer_is("No, Blue must block now")
    assert open_four_moves(lesson.board("gap")) == {"f5"}


@checks("threats.double")
def test_a_four_three(lesson):
    board = lesson.board()
    assert (board.turn, threats(board, "first"), open_four_moves(board)) == ("first", set(), set())
    assert threats(lesson.board("f5"), "first") == {"g5"}
    assert "f6" in open_four_moves(lesson.board("g5"))
    assert (len(threats(lesson.board("f6"), "first")), threats(lesson.board("f6"), "second")) == (
        2,
        set(),
    )
    lesson.answer_is("{}", lesson.board("f5").moves[-1])
    assert threats(board.play("g5"), "first") == {"f5"}
    assert "f5" in open_four_moves(board.play("f2"))
    for spoilt in (board.play("g5 f5"), board.play("f2 f5")):
        assert threats(spoilt, "first") == open_four_moves(spoilt) == set()


@checks("threats.chain")
def test_a_chain_of_fours(lesson):
    board = start = lesson.board()
    assert threats(board, "first") == open_four_moves(board) == set()
    for four in ("e11", "h14"):
        (block,) = threats(board.play(four), "first")
        lesson.says("({}). Blue must fill the gap on {}", four, block)
        board = board.play([four, block])
        assert (board, threats(board, "second")) == (lesson.board(four), set())
    assert lesson.board("f12") == board.play("f12")
    assert len(threats(board.play("f12"), "first")) == 2
    depth = len(lesson.board("f12").moves) + 2 - len(start.moves)
    assert (depth, perm(len(start.legal), depth) > 10**15) == (7, True)
    short, longer = (
        puzzles_of("gomoku")[lesson.option("puzzle", poke) - 1] for poke in ("easy", "longer")
    )
    for puzzle in (short, longer):
        assert wins_by_fours(
            Board("gomoku", size=puzzle.match.grid.width, moves=puzzle.moves), puzzle.plies
        )
    assert short.plies < longer.plies


def wins_by_fours(board, plies):
    """For the side to move, whose every move must be answered."""
    side = board.turn
    lacking = ([cell for cell in line if board[cell] != side] for line in board.lines)
    for cell in {
        c for two in lacking if len(two) == 2 and not any(board[c] for c in two) for c in two
    }:
        after = board.play(cell)
        fives = threats(after, side)
        if not threats(after, after.turn) and (
            len(fives) > 1 or (plies > 3 and wins_by_fours(after.play(*fives), plies - 2))
        ):
            return True
    return False
