"""The board `alpha-beta`."""

MESSAGES = {
    "alpha-beta.title": "Alpha-beta",
    "alpha-beta.teaser": "The same answer, with most of the tree cut away.",
    "alpha-beta.about": (
        "X is already sure of α, and O of β. Once α reaches β, one of them would never let the "
        "game come here, so the remaining moves are cut. The answer is still that of minimax, and "
        "the sooner good moves are tried, the more is cut. After a cut, a value may be only a "
        "bound, such as ≤0."
    ),
    "alpha-beta.window": "window",
    "alpha-beta.shut": "window shut",
    "alpha-beta.against": "minimax: {count}",
    "alpha-beta.rises": "{decision} α rises to {bound}.",
    "alpha-beta.falls": "{decision} β falls to {bound}.",
    "alpha-beta.cut.max": (
        "α ≥ β: MAX gets {alpha} here, and MIN has {beta} elsewhere. {count} moves are cut."
    ),
    "alpha-beta.cut.max.one": (
        "α ≥ β: MAX gets {alpha} here, and MIN has {beta} elsewhere. One move is cut."
    ),
    "alpha-beta.cut.min": (
        "α ≥ β: MIN gets {beta} here, and MAX has {alpha} elsewhere. {count} moves are cut."
    ),
    "alpha-beta.cut.min.one": (
        "α ≥ β: MIN gets {beta} here, and MAX has {alpha} elsewhere. One move is cut."
    ),
    "alpha-beta.stops": "{role} stops at the cut, so {cell} is worth {value}.",
    "alpha-beta.cost": "Positions visited: {count}, against minimax’s {unpruned}.",
    "alpha-beta.order.0": "In order",
    "alpha-beta.order.1": "Centre first",
    "alpha-beta.order.2": "Edges first",
    "alpha-beta.label.step_ms": "Step time",
    "alpha-beta.sets.step_ms": "The pause between steps while the search plays",
    "alpha-beta.label.order": "Move order",
}
