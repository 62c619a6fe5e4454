"""The board `mcts`. Model-written."""

MESSAGES = {
    "mcts.title": "몬테카를로",
    "mcts.teaser": "무작위로 두다 보면 좋은 수가 드러납니다.",
    "mcts.about": (
        "몬테카를로 트리 탐색은 규칙만 압니다. 라운드마다 유망한 수순을 선택하고, 한 수 확장하고, "
        "끝까지 무작위로 둔 뒤, 결과를 위로 역전파합니다. 잘 이기는 수일수록 자주 방문하고, 가장 "
        "많이 방문한 수를 둡니다. 무승부는 반 승으로 셉니다."
    ),
    "mcts.phase.select": "1. 선택",
    "mcts.phase.expand": "2. 확장",
    "mcts.phase.roll-out": "3. 롤아웃",
    "mcts.phase.back-up": "4. 역전파",
    "mcts.of-rounds": "/ {count}라운드",
    "mcts.moved": "{side}의 수",
    "mcts.wins": "승률",
    "mcts.visits": "방문",
    "mcts.count": "방문 {count}회",
    "mcts.start": "{side}는 아직 어느 수가 좋은지 모릅니다. 라운드마다 한 판씩 무작위로 둬 봅니다.",
    "mcts.select.root": "선택: 맨 위의 판에 안 둬 본 수가 남아 있어 거기서 시작합니다.",
    "mcts.select": (
        "선택: 승률 + 가산점이 가장 큰 {line} 쪽으로 갑니다. {cell}의 점수는 {rate} + {bonus}."
    ),
    "mcts.expand": "확장: 아직 안 둬 본 {side}의 {cell} 수를 트리에 더합니다.",
    "mcts.expand.over": "확장: 대국이 끝난 국면이라 더할 것이 없습니다.",
    "mcts.roll-out": "롤아웃: 무작위로 {count}수를 두니 {ending}.",
    "mcts.roll-out.over": "롤아웃: 더 두지 않아도 {ending}.",
    "mcts.won": "{side}가 이깁니다",
    "mcts.drawn": "무승부입니다",
    "mcts.back-up": (
        "역전파: 지나온 판마다 결과를 더합니다. 이제 {cell}의 기록은 {visits}, 승률 {rate}입니다."
    ),
    "mcts.batch": "{round}라운드에서 멈추면 {cell}에 둡니다. {visits}, 승률 {rate}.",
    "mcts.end": "{round}라운드를 마치고 고른 수는 {cell}입니다. {visits}, 승률 {rate}.",
    "mcts.cell": "{visits}, 승률 {rate}",
    "mcts.label.step_ms": "단계 간격",
    "mcts.sets.step_ms": "재생할 때 다음 단계까지 기다리는 시간",
    "mcts.label.explore": "탐험 상수",
    "mcts.sets.explore": "0이면 먼저 이긴 수만 고집하고, 클수록 고르게 방문합니다",
    "mcts.label.rounds": "라운드 수",
    "mcts.sets.rounds": "무작위 대국이 많을수록 선택이 확실해집니다",
}
