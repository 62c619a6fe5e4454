"""Why a bot forfeits. Model-written."""

MESSAGES = {
    "bot.trouble": "{name}: {reason}.",
    "bot.trouble.at": "{name}: {reason} ({line}번째 줄).",
    "bot.fault.time": "한 수에 주어진 {detail} ms를 넘겼습니다",
    "bot.fault.loading": "첫 수를 두기 전, 불러오는 데 {detail} ms를 넘겼습니다",
    "bot.fault.memory": "메모리를 {detail} MB보다 많이 요구했습니다",
    "bot.fault.recursion": "함수 호출이 너무 깊어졌습니다(최대 {detail}단계)",
    "bot.fault.output": "한 수에 {detail}자보다 많이 출력했습니다",
    "bot.fault.error": "예외가 발생했습니다. {detail}",
    "bot.fault.exit": "칸을 반환하지 않고 exit()를 호출했습니다",
    "bot.fault.input": "input()을 호출했지만 봇에는 아무도 입력할 수 없습니다",
    "bot.fault.crash": "파이썬 자체가 멈췄습니다",
    "bot.fault.no-function": "{detail}(board) 함수가 없습니다",
    "bot.fault.no-move": "칸 대신 None을 반환했습니다. return이 빠지지 않았는지 보세요",
    "bot.fault.not-a-cell": "반환한 값 {detail}은(는) board.legal에 있는 칸이 아닙니다",
    "bot.fault.illegal": "둘 수 없는 곳에 두었습니다. {detail}",
    "bot.a-board": "(판 전체)",
    "bot.refused": "{cell}: {reason}",
}
