"""Writes once what boards have in common, to keep scripts small. See stage/web/build-data.js."""

from typing import Any

Data = dict[str, Any]


def factored(boards: dict[str, Data]) -> Data:
    """`common` has what the boards of each kind share, and last what all do."""
    kinds = [*dict.fromkeys(map(_kind, boards.values()))]
    common = [_shared([one for one in boards.values() if _kind(one) == kind]) for kind in kinds]
    own = {}
    for name, data in boards.items():
        kind = kinds.index(_kind(data))
        own[name] = {"kind": kind} | _without(data, common[kind])
    to_all = _shared(common)
    return {"boards": own, "common": [*(_without(one, to_all) for one in common), to_all]}


def _kind(board: Data) -> tuple[bool, bool]:
    return board["isGame"], "steps" in board


def _shared(alike: list[Data]) -> Data:
    shared = {}
    for key, value in alike[0].items() if alike else ():
        values = [one[key] for one in alike if key in one]
        if values == [value] * len(alike):
            shared[key] = value
        elif len(values) == len(alike) and isinstance(value, dict) and (part := _shared(values)):
            shared[key] = part
    return shared


def _without(data: Data, common: Data) -> Data:
    return {
        key: _without(value, common[key]) if key in common else value
        for key, value in data.items()
        if key not in common or value != common[key]
    }
