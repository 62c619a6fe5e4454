"""Messages for the two boards of boards."""

EN = {
    "big-board.place.0": "top left",
    "big-board.place.1": "top",
    "big-board.place.2": "top right",
    "big-board.place.3": "left",
    "big-board.place.4": "centre",
    "big-board.place.5": "right",
    "big-board.place.6": "bottom left",
    "big-board.place.7": "bottom",
    "big-board.place.8": "bottom right",
    "big-board.dictated": "Play is in the {board} board.",
    "big-board.free": "Any open board will do.",
    "big-board.tally": "Boards won: X {x}, O {o}.",
    "big-board.last-move": "the last move",
    "big-board.won": "board won by {side}",
    "big-board.drawn": "board drawn",
    "big-board.draw": "Draw",
    "ultimate.title": "Ultimate tic-tac-toe",
    "ultimate.about": "Nine boards in one, where your move picks your opponent’s board.",
    "ultimate.caption": "That {outcome}.",
    "ultimate.sends": "sends {side} to the {board} board",
    "ultimate.frees": "gives {side} a free choice of board",
    "ultimate.ends": "ends the game",
    "nested.title": "Nested",
    "nested.about": (
        "Each cell you play names the small board for the reply, and a camera springs there. This "
        "game tree is far too big to search to the end, so O scores moves by rule of thumb: win, "
        "block, take a centre, give nothing away."
    ),
    "nested.board": "board",
    "nested.any": "any open",
    "nested.pick": "tap a",
    "nested.whole": "whole",
    "nested.zoom": "zoom",
}

KO = {
    "big-board.place.0": "왼쪽 위",
    "big-board.place.1": "위쪽",
    "big-board.place.2": "오른쪽 위",
    "big-board.place.3": "왼쪽",
    "big-board.place.4": "가운데",
    "big-board.place.5": "오른쪽",
    "big-board.place.6": "왼쪽 아래",
    "big-board.place.7": "아래쪽",
    "big-board.place.8": "오른쪽 아래",
    "big-board.dictated": "{board} 판에 둘 차례입니다.",
    "big-board.free": "열린 판 어디에나 둘 수 있습니다.",
    "big-board.tally": "차지한 판: X {x}개, O {o}개.",
    "big-board.last-move": "마지막 수",
    "big-board.won": "{side} 차지가 된 판",
    "big-board.drawn": "비긴 판",
    "big-board.draw": "무승부",
    "ultimate.title": "얼티밋 틱택토",
    "ultimate.about": "아홉 판이 한 판에, 내가 둔 칸이 상대가 둘 판을 정합니다.",
    "ultimate.caption": "여기에 두면 {outcome}.",
    "ultimate.sends": "{side}의 다음 수는 {board} 판",
    "ultimate.frees": "{side}의 다음 수는 열린 판 어디든 가능",
    "ultimate.ends": "게임 종료",
    "nested.title": "판 속의 판",
    "nested.about": (
        "내가 둔 칸이 상대가 둘 작은 판을 정하고, 카메라가 용수철처럼 그 판으로 다가갑니다. "
        "게임 트리가 끝까지 탐색하기에는 너무 커서, O는 줄 완성, 막기, 가운데 차지, "
        "기회 내주지 않기 같은 어림 규칙으로 수마다 점수를 매깁니다."
    ),
    "nested.board": "판",
    "nested.any": "모든 열린",
    "nested.pick": "눌러서 고를",
    "nested.whole": "전체",
    "nested.zoom": "배율",
}
