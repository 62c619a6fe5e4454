"""Ranked analysis, its lines on the board and a review's, through the page."""

import re
from itertools import pairwise
from math import inf
from xml.etree import ElementTree

import pytest

from app.catalogue import BOARDS
from app.coach import analysis
from app.coach.asks import Ask
from game.position import Side
from game.search.findings import WIN
from game.search.ranking import Candidate, Ranking
from scenes.kit.counsel import Advice, Counsel
from scenes.kit.painter import Painter
from scenes.kit.shapes import Arc, Gradient, Ink, Text
from scenes.kit.svg import to_svg
from scenes.kit.theme import THEMES
from scenes.kit.view import Look, View
from stage.panels.lines import ranked_lines
from tests.scenes.test_meaning import contrast
from tests.scenes.tour import games, picture, scene_of
from tests.support import claims
from tests.support.drawing import flatten, texts
from tests.support.profile import Profile
from tests.support.rig import Rig, nodes_in, text_of

OPENINGS = {"tic-tac-toe": "b2 b3", "ultimate": "e5 d4", "gomoku": "j10 k11 k10"}
every_game = pytest.mark.parametrize("game", OPENINGS)


@pytest.fixture(autouse=True)
def short_analysis(monkeypatch):
    monkeypatch.setattr(analysis, "ANALYSIS_NODES", 1500)
    monkeypatch.setattr(analysis, "NODES_PER_NEWS", 200)


def analysing(game, moves=None, **options):
    tab = Profile().tab(game, opponent="none", moves=moves or OPENINGS[game], **options)
    return tab.do("tab:coach", "analyse=on")


def rows(tab):
    return next(tab.shown(class_="ranked"))[2:]


def letters(tab):
    return [text for text in texts(tab.shapes()) if re.fullmatch("[A-Z]", text)]


def think(tab, steps):
    """Each step is shown, as if a browser's slice had ended there."""
    for _ in range(steps):
        tab.stage.controller.think(running=True)
        tab.send("frame")
        yield tab.view.coach.analysis


def endless(monkeypatch, game):
    monkeypatch.setattr(analysis, "ANALYSIS_NODES", inf)
    tab = Profile().tab(game, opponent="none", moves=OPENINGS[game]).do("tab:coach")
    tab.act("analyse", "on")
    return tab


def test_rows_give_a_proof_in_the_winners_own_moves_and_a_line():
    tab = analysing("tic-tac-toe", "a1 b2 a2 a3")
    assert [text_of(row) for row in rows(tab)][::4] == ["c1 draw b1 b3 c3 c2", "c2 loses in 1 c1"]
    assert "For X · depth 5" in tab.text("effort")
    assert tab.text("effort").endswith("Done")
    assert text_of(rows(analysing("tic-tac-toe"))[0]).split()[1:4] == ["wins", "in", "3"]


@pytest.mark.parametrize("game", ["ultimate", "gomoku"])
def test_rows_give_the_numbers_that_are_on_the_board(game):
    tab = analysing(game)
    figures = [text_of(row).split()[1] for row in rows(tab)]
    assert [bool(re.fullmatch(r"[+−]\d+|0", one)) for one in figures] == [True] * 5
    assert texts(tab.shapes())[-5:] == figures
    for row, figure in zip(rows(tab), figures, strict=True):
        assert f" at {figure}" in tab.cell_name(text_of(row).split()[0])


@pytest.mark.parametrize("game", ["ultimate", "gomoku"])
def test_it_thinks_on_quietly_until_stopped_and_goes_on_from_there(monkeypatch, game):
    tab = endless(monkeypatch, game)
    spoken, orders = set(), []
    for found in think(tab, 500):
        spoken.add(tab.status)
        orders += [found.top] if found.top not in orders else []
    assert len(spoken) == 1
    assert "Estimate at depth" in tab.page["status"].commentary
    assert 2 < len(orders) < 12
    tab.press("Stop")
    stopped = tab.view.coach.analysis
    assert (tab.update.thinking, "Estimate at depth" in tab.status) == (False, True)
    assert f"{stopped.nodes:,} positions" in tab.text("effort")
    tab.act("resume-analysis")
    nodes = [found.nodes for found in think(tab, 60)]
    assert stopped.nodes <= min(nodes) < max(nodes)


def test_a_stop_lasts_through_other_positions_until_it_is_told_to_go_on(monkeypatch):
    tab = endless(monkeypatch, "ultimate")
    list(think(tab, 20))
    tab.press("Stop").act("step:-1")
    assert (tab.update.thinking, tab.text("effort").endswith("Go on")) == (False, True)
    tab.act("resume-analysis")
    assert (tab.update.thinking, tab.text("effort").endswith("Stop")) == (True, True)


def test_a_hint_does_not_wait_for_an_endless_analysis_and_agrees_with_it(monkeypatch):
    monkeypatch.setattr(analysis, "HINT_NODES", 400)
    tab = endless(monkeypatch, "ultimate")
    best = list(think(tab, 100))[-1].top[0]
    tab.act("hint")
    assert tab.scene.view.advice.hint == best.cell
    assert tab.scene.view.advice.figures


def test_a_hint_changes_its_mind_with_the_analysis(monkeypatch):
    monkeypatch.setattr(analysis, "HINT_NODES", 50)
    tab = endless(monkeypatch, "gomoku")
    next(found for found in think(tab, 600) if found.top)
    tab.act("hint")
    hints = [(found.top[0].cell, tab.scene.view.advice.hint) for found in think(tab, 300)]
    assert all(best == star for best, star in hints)
    assert len(set(hints)) > 1


def test_a_block_that_loses_is_not_listed_with_a_few_of_the_many_moves_that_lose_at_once():
    tab = analysing(
        "gomoku",
        "h8 g7 g9 i7 f8 h10 f9 f7 e7 i8 d8 i6 d6 c5 i9 j7 h7 h9 g10 g8 e6 h5 g4 i4",
        size=15,
    )
    assert [text_of(row).split()[0] for row in rows(tab)] == ["i5"]
    assert len(tab.scene.view.advice.heat) == 1


@every_game
def test_a_line_is_stepped_on_the_board_and_the_game_is_untouched(game):
    tab = analysing(game)
    before, stored = tab.table, dict(tab.profile.store.texts)
    line, name = tab.view.coach.analysis.top[1].line, tab.table.match.grid.name
    tab.act(rows(tab)[1][1]["data-do"])
    assert "".join(letters(tab)) == "ABCDEFGHIJ"[: len(line)]
    assert [cell for cell, _ in tab.scene.view.advice.line] == [*line]
    assert letters(tab.press("Start of the line")) == ["A"]
    assert letters(tab.press("On along the line")) == ["A", "B"]
    assert re.search(f"Not played: the line up to B, \\w+ on {name(line[1])}", tab.status)
    assert ", expected move B" in tab.cell_name(name(line[1]))
    assert letters(tab.press("Back along the line").do("step:back", "step:line=-4")) == ["A"]
    assert len(letters(tab.do("step:line=999"))) == len(line)
    assert not tab.offers("play-line")
    assert letters(tab.press("Hide the line")) == []
    assert (tab.table, tab.profile.store.texts) == (before, stored)


def test_a_line_holds_still_while_the_analysis_goes_on_and_goes_with_its_position(monkeypatch):
    tab = endless(monkeypatch, "ultimate")
    first = list(think(tab, 15))[-1].top[0]
    tab.act(f"line:{first.cell}")
    later = list(think(tab, 200))[-1]
    assert first not in later.top
    assert tuple(cell for cell, _ in tab.scene.view.advice.line) == first.line
    tab.send("activate", first.cell)
    assert tab.view.coach.analysis.preview is None


def test_a_study_is_offered_as_much_of_the_line_as_is_shown():
    tab = analysing("tic-tac-toe")
    line = tab.view.coach.analysis.top[0].line
    page = tab.do(f"line:{line[0]}", "step:line=2").stage.page
    study = page._replace(view=page.view._replace(table=page.view.table._replace(is_study=True)))
    [add] = [one for one in nodes_in(ranked_lines(study)) if text_of(one) == "Add to the study"]
    assert (add[1]["data-do"], add[1]["value"]) == ("play-line", f"{line[0]} {line[1]}")


def test_a_result_that_is_only_expected_is_never_shown_as_proven(monkeypatch):
    hoped = Ranking((Candidate((0,), WIN - 9), Candidate((1,), 8 - WIN)), depth=3)
    monkeypatch.setattr(analysis.requests.opponent, "rank", lambda *_, **__: iter([hoped]))
    tab = analysing("gomoku")
    assert [text_of(row) for row in rows(tab)] == ["a19 likely wins", "b19 likely loses"]
    assert tab.status.endswith("Estimate at depth 3: Blue very likely wins.")
    assert tab.cell_name("b19") == "b19, empty, very likely loses"
    assert (texts(tab.shapes())[-2:], words_in(tab)) == (["++", "−−"], ["Expected, not proven"])


@pytest.mark.parametrize(("size", "moves"), [("3", "b2 b3 a1"), ("4", "a1 b2 d4 c3 a4 d1 b4 c4")])
def test_each_cells_note_is_borne_out_by_the_rules(monkeypatch, size, moves):
    monkeypatch.setattr(analysis, "ANALYSIS_NODES", inf)
    tab, known = analysing("tic-tac-toe", moves, size=size, line=size), {}
    match = tab.table.match
    for cell in match.legal():
        value = claims.move_value(match, cell, known)
        count = (-claims.LOST - abs(value) + 1) // 2
        result = (
            f"lose: the other side wins in {count} " if value < 0 else "win" if value else "draw"
        )
        assert f"proven to {result}" in tab.cell_name(match.grid.name(cell))


def test_stale_and_malformed_actions_are_ignored():
    tab = analysing("tic-tac-toe")
    before = tab.view.coach
    assert tab.do("line:4", "line:x", "step:line=2", "step:line=", "step:out").view.coach == before


def test_show_marks_the_move_played_and_steps_through_the_better_line():
    tab = Profile().tab(opponent="none", moves="b2 b3 b1 a1 c3 a3 a2 c2 c1")
    tab.do("review", "show-mistake:3")
    advice, grid = tab.scene.view.advice, tab.table.match.grid
    assert (grid.name(advice.played), advice.line) == ("b1", ())
    assert advice.hint not in (None, advice.played)
    assert "?" in texts(tab.shapes())
    assert "the mistake was played here" in tab.cell_name("b1")
    for _ in range(5):
        tab.press("On along the line")
    line = [cell for cell, _ in tab.scene.view.advice.line]
    assert (line[0], tab.table.match.after(line).position.winner) == (advice.hint, Side.FIRST)
    assert tab.press("Start of the line").scene.view.advice == advice
    assert (tab.moves, "threw away the win" in tab.status) == ("b2 b3", True)
    tab.stage.controller.handle(Ask.START_REVIEW)
    assert tab.view.scene.advice is None


def advice_shapes(game, advice, **fields):
    view = View(games(game)[0].rewound(2), advice=advice, **fields)
    [layer] = [one for one in picture(scene_of(game, view)) if getattr(one, "name", "") == "advice"]
    return flatten(layer.shapes)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
@pytest.mark.parametrize("look", [Look(), Look(black_and_white=True, move_numbers=True)])
def test_on_a_goban_nothing_of_the_coachs_is_round_and_all_of_it_is_legible(theme, look):
    heat = analysing("gomoku").scene.view.advice
    line = Advice(line=((0, Side.FIRST), (1, Side.SECOND)))
    for advice in (heat, Counsel.of(line, played=2)):
        shapes = advice_shapes("gomoku", advice, theme=theme, look=look)
        assert not any(isinstance(shape, Arc) for shape in shapes)
        written = [(under, text) for under, text in pairwise(shapes) if isinstance(text, Text)]
        assert len(written) >= 3
        assert min(contrast(under.ink.fill, text.colour) for under, text in written) > 4


def test_counsel_unpacks_as_advice_and_differs_by_what_it_adds():
    plain = Advice(hint=3)
    marked = Counsel.of(plain, played=4)
    assert (*marked,) == ({}, (), (), 3)
    assert plain == Counsel.of(plain) != marked
    assert (plain,) != (marked,) == (Counsel.of(plain, played=4),)


def saved(tab):
    tab.act("picture:svg")
    return ElementTree.fromstring(tab.effects[-1][2])


def words_in(tab):
    return [one.text for one in saved(tab).iter() if one.text and " " in one.text]


def test_a_picture_has_a_key_to_just_what_is_on_it():
    tab = analysing("gomoku", "h8 a1 i8 a3 j8")
    assert words_in(tab) == ["Estimate for Blue", "Proven loss for Blue", "An open three"]
    tab.act(rows(tab)[0][1]["data-do"])
    assert words_in(tab) == ["Blue, not yet played", "Red, not yet played"]
    assert words_in(tab.do("analyse=")) == []
    assert words_in(analysing("tic-tac-toe"))[1:] == ["Proven draw", "Counts are both sides’ moves"]
    assert words_in(tab.do("hint")) == ["The coach’s move"]


SVG_1_1 = """svg g path circle rect text clipPath radialGradient linearGradient stop filter feFlood
feComposite feGaussianBlur feBlend"""


def check_svg_1_1(root):
    for one in root.iter():
        assert one.tag.partition("}")[2] in SVG_1_1.split()
        for name in {"fill", "stroke", "stop-color", "flood-color"} & set(one.attrib):
            assert re.fullmatch(r"none|#[0-9a-f]{6}|url\(#[\w-]+\)", one.get(name))


@every_game
def test_a_saved_analysis_is_in_the_colours_of_svg_1_1(game):
    check_svg_1_1(saved(analysing(game)))


@pytest.mark.parametrize("board", BOARDS)
def test_so_is_every_board(board):
    check_svg_1_1(saved(Rig(board)))


def test_every_kind_of_translucent_paint_keeps_its_opacity():
    painter, half = Painter(), "#10203080"
    painter.box((0, 0, 9, 9), 0, Ink(half, fill=half, glow=2))
    painter.circle(0, 0, 5, Ink(fill=Gradient(((0, half), (1, "#102030")), (0, 0, 5))))
    painter.text("a", 0, 0, colour=half)
    svg = to_svg(painter.shapes, "x")
    check_svg_1_1(ElementTree.fromstring(svg))
    kinds = sorted(re.findall(r'(\w+)-opacity="0.5"', svg))
    assert kinds == ["fill", "fill", "flood", "stop", "stroke"]
