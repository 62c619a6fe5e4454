"""Why a bot forfeits, in the lab and on the command line. Each reason follows the bot's name."""

MESSAGES = {
    "bot.trouble": "{name} {reason}.",
    "bot.trouble.at": "{name} {reason} (line {line}).",
    "bot.fault.time": "took more than its {detail} ms for a move",
    "bot.fault.loading": "took more than {detail} ms to load, before its first move",
    "bot.fault.memory": "asked for more than {detail} MB of memory",
    "bot.fault.recursion": "recursed too deep: the limit is {detail} calls",
    "bot.fault.output": "printed more than {detail} characters in one move",
    "bot.fault.error": "raised {detail}",
    "bot.fault.exit": "called exit() instead of returning a cell",
    "bot.fault.input": "asked for input(), but nobody can type to a bot",
    "bot.fault.crash": "brought its Python to a halt",
    "bot.fault.no-function": "has no function {detail}(board)",
    "bot.fault.no-move": "returned None instead of a cell, so a return may be missing",
    "bot.fault.not-a-cell": "returned {detail}, which is not a cell from board.legal",
    "bot.fault.illegal": "made an illegal move, {detail}",
    "bot.a-board": "a whole board",
    "bot.refused": "{cell}: {reason}",
}
