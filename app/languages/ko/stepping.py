"""What the boards that step through a search have in common. Model-written."""

MESSAGES = {
    "stepping.group": "한 단계씩",
    "stepping.group.intro": (
        "세 가지 탐색을 한 단계씩 따라갑니다. 열면 파이썬 코드도 함께 보입니다."
    ),
    "stepping.course": "강좌",
    "stepping.course.about": "게임 트리부터 몬테카를로까지, 판을 직접 만져 보며 배웁니다.",
    "stepping.lab": "실험실",
    "stepping.lab.about": "파이썬으로 나만의 봇을 만들고 겨뤄 보세요.",
    "stepping.onward": "더 나아가기",
    "stepping.onward.intro": "원리를 배우고, 직접 만들어 보세요.",
    "stepping.start": "첫 단계로",
    "stepping.earlier": "이전 단계",
    "stepping.later": "다음 단계",
    "stepping.to-the-end": "마지막 단계로",
    "stepping.step": "단계",
    "stepping.step-of": "{last}단계 중 {step}단계",
    "stepping.listing": "실행 중인 파이썬 코드",
    "stepping.set-up": "맨 위의 판을 눌러 국면을 만드세요.",
    "stepping.positions": "방문한 국면",
    "stepping.over": "이미 끝난 대국이라 둘 수가 없습니다.",
    "stepping.max": "X는 MAX입니다. {count}가지 수 중 가장 큰 값을 찾습니다.",
    "stepping.max.one": "X는 MAX입니다. 남은 수는 하나뿐입니다.",
    "stepping.min": "O는 MIN입니다. {count}가지 수 중 가장 작은 값을 찾습니다.",
    "stepping.min.one": "O는 MIN입니다. 남은 수는 하나뿐입니다.",
    "stepping.enter": "{side}가 {cell}에 둬 봅니다. {then}",
    "stepping.wins": "{side}가 {cell}에 두면 이깁니다. 값은 {value}입니다.",
    "stepping.draws": "{side}가 {cell}에 두면 비깁니다. 값은 {value}입니다.",
    "stepping.evaluates": (
        "{side}가 {cell}에 둬 봅니다. 탐색은 여기서 멈추고, 어림값은 {sum}입니다."
    ),
    "stepping.folds": (
        "{side}가 {cell}에 둬 봅니다. 접어 둔 국면 {count}개를 탐색한 값은 {value}입니다."
    ),
    "stepping.returns": "{role}의 수를 모두 봤으므로 {cell}의 값은 {value}입니다.",
    "stepping.takes": "올라온 값은 {value}. 지금까지 {role}의 최선입니다.",
    "stepping.keeps": (
        "올라온 값은 {value}. 더 낫지 않으므로 {role}의 최선은 그대로 {best}입니다."
    ),
    "stepping.end": "{verdict} {cost}",
    "stepping.value": "값은 {value}, {meaning}입니다.",
    "stepping.value-and-move": "값은 {value}, {meaning}입니다. 고른 수는 {cell}.",
    "stepping.a-win": "{side}의 승리",
    "stepping.a-draw": "무승부",
    "stepping.an-estimate": "어림값",
    "stepping.cost": "방문한 국면은 {count}개입니다.",
    "stepping.worth": "값 {value}",
    "stepping.worth.best": "값 {value}, 고른 수",
}
