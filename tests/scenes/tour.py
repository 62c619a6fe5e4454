"""A scene without a stage, taken through everything that it can show."""

from dataclasses import replace

from app.catalogue import BOARDS
from game.match import Match
from game.position import EMPTY
from game.rules.base import Refusal
from game.setup import DEFAULT_SETUPS
from scenes.kit.painter import Painter
from scenes.kit.view import Advice, Hand, Look, Refused, Threat, Verdict, View
from tests.support.games import game_of, random_game, setup_of
from tests.support.ultimate_games import DRAW, X_WINS

LOOKS = Look(), Look(black_and_white=True, move_numbers=True)
DOUBLE_THREE = "d5 a1 f5 a9 e4 i1 e6 i9"
GOMOKU_DRAW = "".join("XO"[(column // 2 + row) % 2] for row in range(9) for column in range(9))


def scene_of(board, view, **params):
    scene = BOARDS[board].scene
    return scene(scene.defaults._replace(**params), view, say=repr)


def picture(scene):
    painter = Painter()
    scene.draw(painter)
    return painter.shapes


def told_apart(theme):
    """The same to the eye, but roles that may share a colour with others now have their own."""
    roles = enumerate(("text", "draw", "accent", "cursor"), 1)
    return replace(
        theme, **{role: f"#{int(getattr(theme, role)[1:], 16) ^ flip:06x}" for flip, role in roles}
    )


def games(board):
    """A win and a draw, and for Gomoku a game with a forbidden point."""
    game = BOARDS[board].game
    if game == "ultimate":
        return [game_of(game, X_WINS), game_of(game, DRAW)]
    if game == "tic-tac-toe":
        won, drawn = "a1 b2 c3 a3 c1 b1 c2", "b2 a3 c3 a1 a2 c2 b3 b1 c1"
        return [game_of(game, won), game_of(game, drawn), game_of(game, "a1 b2 b1 c1 c2 a3")]
    if game != "gomoku":
        return [random_game(DEFAULT_SETUPS[game], seed) for seed in (1, 2)]
    setup = setup_of(game, size=9)
    first, second = ([at for at, mark in enumerate(GOMOKU_DRAW) if mark == side] for side in "XO")
    drawn = Match.of(setup, [*sum(zip(first, second, strict=False), ()), first[-1]])
    return [random_game(setup, 1), drawn, game_of(game, DOUBLE_THREE, size=9, rule="renju")]


def advice_on(match):
    legal, side = match.legal(), match.position.to_move
    verdicts = Verdict(1), Verdict(1, True, 3), Verdict(0, True), Verdict(-1, True, 2), Verdict(-1)
    return Advice(
        heat=dict(zip(legal, verdicts, strict=False)),
        line=tuple(zip(legal, (side, side.other), strict=False)),
        threats=(Threat(True, side, (0, 1)), Threat(False, side.other, (1, 2))),
        hint=legal[0],
    )


def tour(board, match, **fields):
    """Yields the scene at each moment worth drawing, from the match's start to its end."""
    view = View(match.rewound(0), **fields)
    scene = scene_of(board, view, **({"enum_cap": 1000} if board == "odds" else {}))
    last = len(match.moves)
    for length in sorted({0, min(1, last), last // 2, max(0, last - 1), last}):
        view = view._replace(match=match.rewound(length), computer_moved=length % 2 == 0)
        scene.show(view)
        yield from _run(scene)
        if not view.match.position.over:
            yield from _point(scene, view)
    scene.show(view._replace(match=match.rewound(0)))
    yield from _run(scene)


def _run(scene):
    for ticks in (0, 8, 16, 32):
        for _ in range(ticks):
            scene.step()
        yield scene
    scene.settle()
    yield scene


def _point(scene, view):
    match, cells = view.match, view.match.position.cells
    free = match.legal()[0]
    refusing = [cell for cell in range(len(cells)) if match.refusal(cell)]
    barred = [cell for cell in refusing if cells[cell] == EMPTY]
    for cell in [free, *barred[:1], *refusing[:1]]:
        for hand in (Hand((200, 90), cell, cursor=cell), Hand(None, cell, True, aiming=True)):
            scene.css_scale = 0.7 if hand.aiming else 1
            scene.point(hand)
            for _ in range(5):
                scene.step()
            yield scene
    scene.css_scale = 1
    scene.point(Hand())
    refused = Refused(refusing[0], Refusal.TAKEN, len(match.moves)) if refusing else None
    scene.show(view._replace(held=free, person_to_move=False, refused=refused))
    scene.step()
    yield scene
    scene.show(view._replace(advice=advice_on(match)))
    scene.settle()
    yield scene


def stills(board, match, **fields):
    """Fewer than a tour, and all at rest: the middle of the match in each state, and its end."""
    view = View(match.rewound(len(match.moves) // 2 if match.position.over else len(match.moves)))
    view = view._replace(computer_moved=True, **fields)
    free, refused = view.match.legal()[-1], Refused(match.moves[0], Refusal.TAKEN, 1)
    for shown, hand in (
        (view._replace(refused=refused), Hand(None, free, cursor=free)),
        (view._replace(advice=advice_on(view.match)), Hand()),
        (view._replace(held=free, person_to_move=False), Hand()),
        (view, Hand(None, free, aiming=True)),
        (view._replace(match=match), Hand()),
    ):
        scene = scene_of(board, shown)
        scene.still, scene.css_scale = bool(shown.refused), 0.7 if hand.aiming else 1
        scene.point(hand)
        scene.settle()
        yield scene
