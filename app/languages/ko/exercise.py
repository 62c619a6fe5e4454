"""The lab's exercises, and what their checks say. Model-written."""

MESSAGES = {
    "exercise.passed": "{count}개 국면에서 모두 맞았습니다.",
    "exercise.stopped": "이 국면에서 검사가 멈췄습니다.",
    "exercise.stopped.over": (
        "이 국면에서 검사가 멈췄습니다. 이미 끝난 게임이라 `board.legal`은 비어 있고, 결과는 "
        "`board.result`에 있습니다."
    ),
    "exercise.too-long": (
        "지금까지 {asked:,}번 답하는 동안 틀린 곳은 없었지만, 검사 전체에 주어진 {seconds}초를 다 "
        "썼습니다. 살펴보는 수나 생각하는 시간을 줄여 보세요."
    ),
    "exercise.wrong": "이 국면에서 코드가 반환한 값은 {got}인데, 정답은 {right}입니다. {why}",
    "exercise.returned.none": (
        "이 국면에서 코드가 숫자 대신 `None`을 반환했습니다. 함수가 어느 경우에나 `return`으로 "
        "끝나는지 보세요."
    ),
    "exercise.returned.truth": (
        "이 국면에서 코드가 숫자 대신 `{got}`를 반환했습니다. `a == b` 같은 비교의 결과는 "
        "`True`나 `False`뿐입니다."
    ),
    "exercise.returned.text": (
        "이 국면에서 코드가 반환한 값은 문자열 `{got}`입니다. 따옴표가 없는 숫자를 반환해야 합니다."
    ),
    "exercise.returned.other": (
        "이 국면에서 코드가 반환한 값은 `{got}`입니다. 보통의 숫자 하나를 반환해야 합니다."
    ),
    "exercise.count-games.title": "게임의 수 세기",
    "exercise.count-games.task": (
        "`board`에서 게임이 끝날 때까지 둘 수 있는 방법이 몇 가지인지 반환하는 `count(board)`를 "
        "작성하세요. 이미 끝난 게임은 한 가지로 셉니다. 같은 수라도 두는 순서가 다르면 다른 "
        "게임입니다."
    ),
    "exercise.count-games.hint": (
        "여기서 이어지는 게임은 모두 `board.legal`의 수 가운데 하나로 시작합니다. 그 수로 "
        "시작하는 게임이 몇 가지인지는 `count(board.play(cell))`이 알려 줍니다. 이것을 모두 "
        "더하세요."
    ),
    "exercise.count-games.over": (
        "이미 끝난 게임은 누가 이겼든 한 가지로 셉니다. `board.result`부터 확인하세요."
    ),
    "exercise.count-games.kept": (
        "앞선 호출의 합계가 그대로 남아 있는 것 같습니다. 합계는 함수 안의 변수에 담으세요."
    ),
    "exercise.count-games.positions": (
        "그 값은 도중에 거치는 국면의 수입니다. 게임이 끝난 국면만 세고, 합계는 호출할 때마다 "
        "새로 시작하세요."
    ),
    "exercise.count-games.sum": "각 수 뒤에 이어지는 게임의 수를 모두 더하세요: {moves}.",
    "exercise.minimax.title": "미니맥스",
    "exercise.minimax.task": (
        "양쪽이 최선을 다할 때 게임이 어떻게 끝나는지 알려 주는 `value(board)`를 작성하세요. 누구 "
        '차례든 X가 이기면 `1`, O가 이기면 `-1`, 비기면 `0`을 반환합니다. X는 `"first"`, O는 '
        '`"second"`입니다.'
    ),
    "exercise.minimax.hint": (
        "둘 수 있는 모든 칸에 대해 `value(board.play(cell))`을 구해 리스트로 만드세요. X 차례에는 "
        "그중 `max`가, O 차례에는 `min`이 답입니다."
    ),
    "exercise.minimax.over": (
        '이미 끝난 게임이므로 값은 `board.result`로 정해집니다. `"first"`는 `1`, `"second"`는 '
        '`-1`, `"draw"`는 `0`입니다.'
    ),
    "exercise.minimax.view": "부호가 반대입니다. 값은 누구 차례든 항상 X의 입장에서 매깁니다.",
    "exercise.minimax.max": (
        "X 차례이므로 각 수를 둔 뒤의 값 가운데 가장 큰 것을 고릅니다: {moves}."
    ),
    "exercise.minimax.min": (
        "O 차례이므로 각 수를 둔 뒤의 값 가운데 가장 작은 것을 고릅니다: {moves}."
    ),
    "exercise.evaluate.title": "국면 평가하기",
    "exercise.evaluate.task": (
        "아직 끝나지 않은 게임에서 수를 읽지 않고 누가 유리한지 어림하는 `evaluate(board)`를 "
        "작성하세요. O가 없는 줄은 X가, X가 없는 줄은 O가 아직 완성할 수 있습니다. O가 없는 줄의 "
        "수에서 X가 없는 줄의 수를 뺀 값을 반환하세요."
    ),
    "exercise.evaluate.hint": (
        "`board.lines`의 줄마다 `[board[cell] for cell in line]` 리스트를 만드세요. 그 안에 "
        '`"second"`가 없으면 O가 없는 줄입니다. 빈 줄은 양쪽 모두에 들어갑니다.'
    ),
    "exercise.evaluate.lines": (
        "대각선을 포함한 8줄 가운데 O가 없는 줄은 {no_o}개, X가 없는 줄은 {no_x}개입니다. "
        '`board[cell]`은 `"first"`, `"second"`, `None` 가운데 하나입니다.'
    ),
    "exercise.evaluate.sign": (
        "부호가 반대입니다. 누구 차례든 O가 없는 줄({no_o}개)에서 X가 없는 줄({no_x}개)을 뺍니다."
    ),
    "exercise.alpha-beta.title": "알파-베타 가지치기",
    "exercise.alpha-beta.task": (
        "이 `value(board)`는 답은 맞지만 모든 국면을 살펴봅니다. X가 이미 확보한 가장 큰 값 "
        "`alpha`와 O가 이미 확보한 가장 작은 값 `beta`를 기록하다가, `alpha >= beta`가 되면 남은 "
        "수는 건너뛰세요. 값은 그대로여야 합니다. 검사는 판만 넘겨주므로 `alpha`와 `beta`에는 "
        "기본값이 있어야 합니다. 또 `board.play` 호출 횟수를 세며, 어떤 순서로 수를 살펴도 될 "
        "만큼은 허용합니다."
    ),
    "exercise.alpha-beta.hint": (
        "수를 하나 살펴볼 때마다 X는 `alpha = max(alpha, best)`, O는 `beta = min(beta, best)`로 "
        "값을 고칩니다. 그런 다음 `alpha >= beta`이면 `break` 하세요. 두 값은 다음 호출에도 "
        "넘겨야 합니다."
    ),
    "exercise.alpha-beta.no-cuts": (
        "값은 맞지만 여기서 국면을 {plays:,}개 살펴봤습니다. 단순 미니맥스는 {plain:,}개, "
        "알파-베타는 많아야 {allowance:,}개면 됩니다. `alpha`와 `beta`를 갱신해 다음 호출에 "
        "넘기는지, `alpha >= beta`일 때 반복을 끝내는지 보세요."
    ),
    "exercise.alpha-beta.few-cuts": (
        "값은 맞지만 여기서 국면을 {plays:,}개 살펴봤습니다. 미니맥스의 {plain:,}개보다는 적지만, "
        "알파-베타는 많아야 {allowance:,}개면 됩니다. X와 O 양쪽에서 가지를 치는지, 조건이 `>`가 "
        "아니라 `>=`인지 보세요."
    ),
    "exercise.alpha-beta.passed": (
        "{count}개 국면에서 모두 맞았습니다. 가운데에 X 하나만 있을 때 단순 미니맥스는 국면을 "
        "{plain:,}개 살펴보지만, 이 코드는 {plays:,}개만 살펴봤습니다."
    ),
    "exercise.never-lose.title": "절대 지지 않기",
    "exercise.never-lose.task": (
        "3x3에서 X로 두든 O로 두든 절대 지지 않는 `choose(board)`를 작성하세요. 주어진 미니맥스는 "
        "같은 국면을 거듭 계산하느라 너무 느립니다. 한 수는 제한 시간 안에 `board.play`를 "
        "500,000번 이하로 호출해서 두어야 하고, 모든 수를 합쳐 120초를 넘으면 안 됩니다. 검사는 "
        "상대가 둘 수 있는 모든 수순을 시험한 뒤, 봇이 무작위로 수를 고를 경우에 대비해 다시 "
        "묻습니다. 봇이 고를 수 있는 수는 모두 안전해야 합니다."
    ),
    "exercise.never-lose.hint": (
        "함수 밖에 딕셔너리를 하나 두세요. 탐색하기 전에 `board.key`가 들어 있는지 확인하고, "
        "탐색한 뒤에는 값을 `board.key`에 저장하세요."
    ),
    "exercise.never-lose.slow": (
        "이 국면에서 시간 안에 수를 두지 못했습니다. 서로 다른 국면은 5,478개뿐입니다. 한 번 "
        "계산한 국면을 `board.key`로 기억하고 있나요?"
    ),
    "exercise.never-lose.forgetful": (
        "이 한 수를 두려고 국면을 {plays:,}개 살펴봤는데, 한도는 {most:,}개입니다. 서로 다른 "
        "국면은 5,478개뿐입니다. 한 번 계산한 국면을 `board.key`로 기억하고 있나요?"
    ),
    "exercise.never-lose.lost": (
        "이 국면에서 {side}를 맡은 봇이 {move}에 두었는데, 지는 수입니다. 이어서 {line} 순서로 "
        "두어 {other}가 이겼습니다. {safe}에 두었다면 안전했습니다."
    ),
    "exercise.never-lose.unlucky": (
        "봇이 항상 같은 수를 고르지는 않는데, 그중에 지는 수가 있습니다. 이 국면에서 {side}를 맡은 "
        "봇이 {move}에 두었고, 그러면 {other}가 반드시 이길 수 있습니다. {safe}에 두었다면 "
        "안전했습니다."
    ),
    "exercise.never-lose.passed": (
        "상대가 둘 수 있는 {count:,}가지 수순에서 한 번도 지지 않았습니다. X로 {as_x:,}가지, O로 "
        "{as_o:,}가지입니다."
    ),
    "exercise.never-lose.varies": (
        "{passed} 봇이 항상 같은 수를 고르지는 않아서 {asked:,}번 더 물었고, 그때 둔 수도 모두 "
        "안전했습니다. 드물게만 고르는 수는 놓쳤을 수 있습니다."
    ),
    "exercise.monte-carlo.title": "무작위 게임",
    "exercise.monte-carlo.task": (
        "`board`에서 시작해 모든 수를 무작위로 골라 끝까지 두는 게임을 2,000번 하는 "
        "`estimate(board)`를 작성하세요. 그중 X가 이긴 비율을 `0`에서 `1` 사이의 값으로 반환하며, "
        "무승부는 승리가 아닙니다. 정확한 확률과의 차이가 0.05 이내여야 합니다."
    ),
    "exercise.monte-carlo.hint": (
        "`board.result is None`인 동안 `board = board.play(random.choice(board.legal))`을 "
        "반복하면 한 게임이 됩니다. 게임마다 처음 받은 판에서 다시 시작하세요."
    ),
    "exercise.monte-carlo.wrong": (
        "이 국면에서 코드가 반환한 값은 {got}인데, X가 이길 정확한 확률은 {right:g}입니다. {why}"
    ),
    "exercise.monte-carlo.share": "비율은 0에서 1 사이입니다. X가 이긴 횟수를 게임 수로 나누세요.",
    "exercise.monte-carlo.over": (
        '이미 끝난 게임입니다. 누구 차례든 `board.result`가 `"first"`일 때만 세세요.'
    ),
    "exercise.monte-carlo.drawn": (
        "비긴 게임입니다. 무승부는 승리로도, 절반의 승리로도 세지 않습니다."
    ),
    "exercise.monte-carlo.alike": (
        "게임이 모두 같은 결과로 끝난 것 같습니다. 매번 이 판에서 다시 시작해, 무작위로 끝까지 "
        "두고 있나요? 나눗셈에는 `/`를 쓰세요. `//`는 소수점 아래를 버립니다."
    ),
    "exercise.monte-carlo.off": (
        "차이가 {tolerance}보다 큽니다. 둘 수 있는 수를 모두 같은 확률로 고르면서, "
        "{playouts:,}번의 게임을 끝까지 두고 있나요?"
    ),
    "exercise.monte-carlo.passed": (
        "{count}개 국면 모두에서 정확한 확률과의 차이가 {tolerance} 이내입니다."
    ),
    "exercise.threats.title": "오목의 위협",
    "exercise.threats.task": (
        "15x15 오목을 두는 `choose(board)`를 작성하세요. 5목(6목 이상도 됩니다)을 만들 수 있으면 "
        "만들고, 아니면 상대의 4를 막고, 아니면 열린 4(5목이 되는 자리가 두 곳인 모양)를 만들고, "
        "그것도 아니면 상대의 열린 3이 열린 4가 되지 못하게 막으세요. 모양은 중간이 비어 있을 "
        "수도, 어느 방향으로든 놓일 수도, 가장자리에 닿을 수도 있습니다. 검사는 544개 국면을 "
        "물으며, 모든 수를 합쳐 120초를 넘으면 안 됩니다."
    ),
    "exercise.threats.hint": (
        "`gaps(board, side, 1)`은 5목이 되는 칸을 찾습니다. `gaps(board, side, 2)`는 두 칸씩 짝을 "
        "찾는데, 한쪽에 두면 다른 쪽이 5목 자리가 됩니다. 그러니 서로 다른 짝이 둘인 칸에 두면 "
        "열린 4가 되고, 상대에게 그런 칸이 있으면 먼저 차지하면 됩니다."
    ),
    "exercise.threats.wrong": (
        "이 국면에서 봇이 {move}에 두었습니다. {why} 맞는 수는 {cells}입니다."
    ),
    "exercise.threats.duty.win": "5목을 만들 수 있었습니다. 이것이 무엇보다 먼저입니다.",
    "exercise.threats.duty.block": "상대에게 4가 있어서, 막지 않으면 다음 수에 5목이 됩니다.",
    "exercise.threats.duty.open-four": (
        "열린 4를 만들 수 있었습니다. 5목이 되는 자리가 두 곳이라 상대는 한 곳밖에 막지 못합니다."
    ),
    "exercise.threats.duty.stop-three": "상대에게 열린 3이 있고, 여전히 열린 4를 만들 수 있습니다.",
}
