"""The board `mcts`."""

MESSAGES = {
    "mcts.title": "Monte Carlo",
    "mcts.teaser": "Play at random, and the best move stands out.",
    "mcts.about": (
        "Monte Carlo tree search knows only the rules. In each round it selects a promising line, "
        "expands it by one move, rolls the game out at random, and backs the result up. Moves that "
        "win get more visits, and the most visited is played. A draw counts as half a win."
    ),
    "mcts.phase.select": "1. Select",
    "mcts.phase.expand": "2. Expand",
    "mcts.phase.roll-out": "3. Roll out",
    "mcts.phase.back-up": "4. Back up",
    "mcts.of-rounds": "of {count} rounds",
    "mcts.moved": "by {side}",
    "mcts.wins": "score",
    "mcts.visits": "visits",
    "mcts.count": "{count} visits",
    "mcts.count.one": "1 visit",
    "mcts.start": "{side} knows nothing of its moves yet. Each round will play one random game.",
    "mcts.select.root": "Select: the top board still has untried moves, so the round starts there.",
    "mcts.select": (
        "Select: the highest win rate + bonus leads to {line}. For {cell} it is {rate} + {bonus}."
    ),
    "mcts.expand": "Expand: {side} at {cell} is untried, and joins the tree.",
    "mcts.expand.over": "Expand: the game is over here, so there is nothing to add.",
    "mcts.roll-out": "Roll out: after {count} random moves, {ending}.",
    "mcts.roll-out.one": "Roll out: after one random move, {ending}.",
    "mcts.roll-out.over": "Roll out: no move is needed, since {ending}.",
    "mcts.won": "{side} wins",
    "mcts.drawn": "it is a draw",
    "mcts.back-up": (
        "Back up: each board on the way counts the game. {cell} has {visits}, and scores {rate}."
    ),
    "mcts.batch": (
        "After {round} rounds it would play {cell}, which has {visits} and scores {rate}."
    ),
    "mcts.end": (
        "After all {round} rounds the choice is {cell}: it has {visits}, and scores {rate}."
    ),
    "mcts.cell": "{visits}, scores {rate}",
    "mcts.label.step_ms": "Step time",
    "mcts.sets.step_ms": "The pause between steps while the search plays",
    "mcts.label.explore": "Exploration",
    "mcts.sets.explore": "At 0 it sticks to what won first. Higher, and visits even out.",
    "mcts.label.rounds": "Rounds",
    "mcts.sets.rounds": "More random games give a surer choice",
}
