"""The board `minimax`. Model-written."""

MESSAGES = {
    "minimax.title": "미니맥스",
    "minimax.teaser": "모든 수를 둬 보고, 값이 올라오는 모습을 보세요.",
    "minimax.about": (
        "미니맥스는 모든 수를 대국이 끝날 때까지 둬 봅니다. X가 이기면 +1, 비기면 0, O가 이기면 "
        "−1입니다. 되돌아 올라오면서 X(MAX)는 가장 큰 값을, O(MIN)는 가장 작은 값을 고릅니다. "
        "삼각형은 너무 커서 접어 둔 가지이고, 그 아래 숫자는 국면의 수입니다. 맨 위 판의 점선 칸은 "
        "지금 둬 보는 수입니다."
    ),
    "minimax.x-wins": "X 승리",
    "minimax.draw": "무승부",
    "minimax.estimate": "어림값",
    "minimax.open-lines": "열린 줄",
    "minimax.o-wins": "O 승리",
    "minimax.label.step_ms": "단계 간격",
    "minimax.sets.step_ms": "재생할 때 다음 단계까지 기다리는 시간",
    "minimax.label.search_depth": "내다보는 수",
    "minimax.sets.search_depth": "9보다 작으면 탐색을 일찍 멈추고 판을 어림합니다",
}
