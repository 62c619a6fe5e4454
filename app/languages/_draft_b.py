"""Messages for the tilt and chalk boards."""

EN = {
    "tilt.title": "Tilt",
    "tilt.about": (
        "A solid board leans toward your pointer, and each mark drops onto its own shadow. "
        "Every tap is traced back through the perspective, so the game underneath stays the same "
        "nine flat cells."
    ),
    "tilt.caption": "The board leans up to {degrees}°.",
    "tilt.caption.level": "The board lies level.",
    "tilt.lean": "lean",
    "tilt.shadow": "shadow",
    "chalk.title": "Chalk",
    "chalk.about": (
        "Two computers play on a blackboard and wipe it between games, until you step in. "
        "X slips now and then, while O follows minimax through the whole game tree, so the best "
        "that X can get is a draw."
    ),
    "chalk.caption": "Played in chalk on a blackboard.",
    "chalk.caption.line": "A chalk line strikes through the three.",
    "chalk.caption.even": "The blackboard reads X=O.",
}

KO = {
    "tilt.title": "기울기",
    "tilt.about": (
        "두툼한 판이 포인터 쪽으로 기울고, 표시는 제 그림자 위로 떨어집니다. "
        "누른 자리는 원근을 거꾸로 계산해 찾으므로, 그 아래의 게임은 "
        "여전히 평평한 아홉 칸입니다."
    ),
    "tilt.caption": "판이 최대 {degrees}°까지 기웁니다.",
    "tilt.caption.level": "판이 수평으로 놓여 있습니다.",
    "tilt.lean": "기울기",
    "tilt.shadow": "그림자",
    "chalk.title": "분필",
    "chalk.about": (
        "직접 끼어들기 전까지 두 컴퓨터가 칠판에서 대국하고, 한 판이 끝날 때마다 지웁니다. "
        "X는 가끔 실수하지만 O는 미니맥스로 게임 트리 전체를 읽으므로, "
        "X는 잘해야 비깁니다."
    ),
    "chalk.caption": "칠판에 분필로 둡니다.",
    "chalk.caption.line": "이어진 세 칸에 분필로 줄을 그었습니다.",
    "chalk.caption.even": "칠판에 X=O라고 적혀 있습니다.",
}
