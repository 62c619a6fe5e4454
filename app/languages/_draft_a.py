"""Messages for the heat, odds and tree boards."""

EN = {
    "forecast.win": "{side} wins in {plies}",
    "forecast.draw": "a draw",
    "heat.title": "Heat",
    "heat.about": (
        "Each empty cell glows with its score for X: mint for a forced win, pink for a forced "
        "loss. Minimax finds them by playing every game to its end, so a shallower search sees "
        "less and the map goes flat."
    ),
    "heat.caption": "The best move is {cell}, scoring {score} for X.",
    "heat.best": "{outlook}, the best move",
    "heat.level": "{outlook}, endings lean {lean}% for the side to move",
    "heat.beyond-depth": "no win in sight",
    "heat.good": "X wins",
    "heat.bad": "X loses",
    "heat.view": "Scores",
    "heat.view.label": "from X’s view",
    "heat.depth": "depth {depth}",
    "heat.positions": "positions",
    "heat.positions.one": "position",
    "odds.title": "Odds",
    "odds.about": (
        "Point at a cell, and a ring shows how all the games that follow it end: won by X, drawn "
        "or won by O. These are shares of the game tree’s endings, not chances, since a good "
        "player avoids most of them."
    ),
    "odds.caption": "All endings: X {first:,}, drawn {draw:,}, O {second:,}.",
    "odds.caption.move": "Endings after {cell}: X {first:,}, drawn {draw:,}, O {second:,}.",
    "odds.capped": "The count was capped at {count:,} of {of:,} endings.",
    "odds.cell": "{count:,} endings: X {first}, drawn {draw}, O {second}",
    "odds.cell.one": "1 ending: X {first}, drawn {draw}, O {second}",
    "odds.cell.capped": "count capped at {count:,}: X {first}, drawn {draw}, O {second}",
    "odds.if": "If {side} plays {cell}",
    "odds.now": "From here",
    "odds.over": "Game over",
    "odds.first": "X wins",
    "odds.draw": "Draw",
    "odds.second": "O wins",
    "odds.endings": "of {count:,} endings",
    "odds.endings.one": "of 1 ending",
    "odds.endings.capped": "{count:,} of {of:,} endings",
    "odds.positions": "{count:,} positions",
    "odds.positions.one": "1 position",
    "tree.title": "Tree",
    "tree.about": (
        "The position sits in the middle, with a branch for every move and a dot for every reply. "
        "This is the top of the game tree: a branch’s width counts the endings behind it, and its "
        "colour is their minimax verdict."
    ),
    "tree.caption": "This tree has {count:,} endings.",
    "tree.caption.one": "This tree has one ending.",
    "tree.caption.branch": "Branch {cell} has {count:,} endings.",
    "tree.caption.branch.one": "Branch {cell} has one ending.",
    "tree.cell": "{outlook}, {count:,} endings",
    "tree.cell.one": "{outlook}, one ending",
    "tree.first": "X wins",
    "tree.draw": "Draw",
    "tree.second": "O wins",
    "tree.endings": "endings",
    "tree.endings.one": "ending",
    "tree.leaf": "at this leaf",
}

KO = {
    "forecast.win": "{plies}수 만에 {side} 승",
    "forecast.draw": "무승부",
    "heat.title": "열 지도",
    "heat.about": (
        "빈칸마다 X 기준 점수가 빛납니다. 반드시 이기는 칸은 민트색, 반드시 지는 칸은 "
        "분홍색입니다. 미니맥스는 모든 대국을 끝까지 두어 보고 점수를 매기므로, 얕게 탐색할수록 "
        "지도가 밋밋해집니다."
    ),
    "heat.caption": "최선의 수는 {cell}, X 기준 {score}점입니다.",
    "heat.best": "{outlook}, 최선의 수",
    "heat.level": "{outlook}, 둘 차례인 쪽의 결말 우세 {lean}%",
    "heat.beyond-depth": "탐색 범위 안에 승부 없음",
    "heat.good": "X 승",
    "heat.bad": "X 패",
    "heat.view": "점수",
    "heat.view.label": "X 기준",
    "heat.depth": "깊이 {depth}",
    "heat.positions": "국면",
    "heat.positions.one": "국면",
    "odds.title": "승산",
    "odds.about": (
        "칸을 가리키면 그 뒤에 이어지는 모든 대국이 X 승, 무승부, O 승 중 어떻게 끝나는지 고리로 "
        "보여 줍니다. 잘 두는 사람은 그 대부분을 피하므로, 이 값은 확률이 아니라 게임 트리의 "
        "결말 비율입니다."
    ),
    "odds.caption": "전체 결말: X {first:,}, 무승부 {draw:,}, O {second:,}.",
    "odds.caption.move": "{cell} 이후 결말: X {first:,}, 무승부 {draw:,}, O {second:,}.",
    "odds.capped": "결말 {of:,}개 중 {count:,}개까지만 셌습니다.",
    "odds.cell": "결말 {count:,}개: X {first}, 무승부 {draw}, O {second}",
    "odds.cell.one": "결말 1개: X {first}, 무승부 {draw}, O {second}",
    "odds.cell.capped": "{count:,}개까지만 센 결말: X {first}, 무승부 {draw}, O {second}",
    "odds.if": "{side}, {cell}에 두면",
    "odds.now": "지금 국면에서",
    "odds.over": "대국 종료",
    "odds.first": "X 승",
    "odds.draw": "무승부",
    "odds.second": "O 승",
    "odds.endings": "결말 {count:,}개",
    "odds.endings.one": "결말 1개",
    "odds.endings.capped": "결말 {of:,}개 중 {count:,}개",
    "odds.positions": "국면 {count:,}개",
    "odds.positions.one": "국면 1개",
    "tree.title": "트리",
    "tree.about": (
        "가운데에 지금 국면이 있고, 둘 수 있는 수마다 가지가, 그 응수마다 점이 하나씩 달립니다. "
        "게임 트리의 꼭대기인 셈으로, 가지의 굵기는 그 뒤에 있는 결말의 수를, 색은 미니맥스의 "
        "판정을 나타냅니다."
    ),
    "tree.caption": "이 트리의 결말은 {count:,}개입니다.",
    "tree.caption.one": "이 트리의 결말은 하나입니다.",
    "tree.caption.branch": "{cell} 가지의 결말은 {count:,}개입니다.",
    "tree.caption.branch.one": "{cell} 가지의 결말은 하나입니다.",
    "tree.cell": "{outlook}, 결말 {count:,}개",
    "tree.cell.one": "{outlook}, 결말 1개",
    "tree.first": "X 승",
    "tree.draw": "무승부",
    "tree.second": "O 승",
    "tree.endings": "결말",
    "tree.endings.one": "결말",
    "tree.leaf": "트리의 잎",
}
