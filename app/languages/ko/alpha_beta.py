"""The board `alpha-beta`. Model-written."""

MESSAGES = {
    "alpha-beta.title": "알파-베타",
    "alpha-beta.teaser": "가지를 대부분 잘라 내도 답은 같습니다.",
    "alpha-beta.about": (
        "α는 X가, β는 O가 이미 확보한 값입니다. α가 β에 닿으면 어느 한쪽이 이 국면을 피할 것이므로 "
        "남은 수를 잘라 냅니다. 답은 미니맥스와 같고, 좋은 수를 먼저 볼수록 더 많이 잘립니다. "
        "가지를 자른 뒤의 값은 ≤0처럼 한계만 알 수도 있습니다."
    ),
    "alpha-beta.window": "탐색 창",
    "alpha-beta.shut": "창이 닫힘",
    "alpha-beta.against": "미니맥스: {count}",
    "alpha-beta.rises": "{decision} α가 {bound}까지 오릅니다.",
    "alpha-beta.falls": "{decision} β가 {bound}까지 내려갑니다.",
    "alpha-beta.cut.max": (
        "α ≥ β: MAX는 여기서 {alpha}, MIN은 다른 곳에서 {beta} 확보. 남은 수 {count}개를 자릅니다."
    ),
    "alpha-beta.cut.min": (
        "α ≥ β: MIN은 여기서 {beta}, MAX는 다른 곳에서 {alpha} 확보. 남은 수 {count}개를 자릅니다."
    ),
    "alpha-beta.stops": "{role}의 탐색은 자른 곳에서 끝나므로 {cell}의 값은 {value}입니다.",
    "alpha-beta.cost": "방문한 국면은 {count}개, 미니맥스는 {unpruned}개입니다.",
    "alpha-beta.order.0": "차례대로",
    "alpha-beta.order.1": "중앙 먼저",
    "alpha-beta.order.2": "변 먼저",
    "alpha-beta.label.step_ms": "단계 간격",
    "alpha-beta.sets.step_ms": "재생할 때 다음 단계까지 기다리는 시간",
    "alpha-beta.label.order": "수를 보는 순서",
}
