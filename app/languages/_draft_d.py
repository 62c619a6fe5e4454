"""Words for the symmetry and win-line boards."""

EN = {
    "symmetry.title": "Symmetry",
    "symmetry.about": (
        "After each move, eight turned and mirrored copies of the board open out and fold back "
        "into one. They all play alike, so a search need only solve one of them, and the game’s "
        "5,478 positions shrink to 765."
    ),
    "symmetry.caption": "{count} distinct shapes out of 8.",
    "symmetry.caption.one": "1 distinct shape out of 8.",
    "symmetry.twins": "the same move as {cells}",
    "symmetry.distinct": "distinct\nout of 8",
    "symmetry.canonical": "canonical\nform",
    "win-line.title": "Win line",
    "win-line.about": (
        "A glowing stroke runs through each of the eight winning lines in turn, while the margins "
        "show which are still open. Checking those lines is how a search knows that it has "
        "reached a leaf of the game tree."
    ),
    "win-line.caption": "{count} of the 8 lines are open.",
    "win-line.caption.one": "1 of the 8 lines is open.",
    "win-line.blocked": "All 8 lines are blocked.",
    "win-line.won": "The line runs from {start} to {end}.",
    "win-line.cell": "on {count} open lines",
    "win-line.cell.one": "on 1 open line",
}

KO = {
    "symmetry.title": "대칭",
    "symmetry.about": (
        "수를 둘 때마다 판을 돌리고 뒤집은 여덟 개의 사본이 펼쳐졌다가 다시 하나로 접힙니다. "
        "모두 같은 국면이어서 하나만 풀면 되므로, 5,478개의 국면이 765개로 줄어듭니다."
    ),
    "symmetry.caption": "8개 중 서로 다른 모양은 {count}개입니다.",
    "symmetry.caption.one": "8개가 모두 같은 모양입니다.",
    "symmetry.twins": "{cells}에 두는 것과 같은 수",
    "symmetry.distinct": "8개 중\n다른 모양",
    "symmetry.canonical": "표준형",
    "win-line.title": "승리의 줄",
    "win-line.about": (
        "빛나는 선이 여덟 개의 이기는 줄을 차례로 긋고, 양옆에는 아직 열려 있는 줄이 보입니다. "
        "탐색은 이 줄들을 확인해서 게임 트리의 끝에 닿았는지 알아냅니다."
    ),
    "win-line.caption": "8줄 중 {count}줄이 열려 있습니다.",
    "win-line.caption.one": "8줄 중 한 줄만 열려 있습니다.",
    "win-line.blocked": "8줄이 모두 막혔습니다.",
    "win-line.won": "{start}에서 {end}까지 한 줄이 이어졌습니다.",
    "win-line.cell": "열린 줄 {count}개가 지나감",
    "win-line.cell.one": "열린 줄 하나가 지나감",
}
