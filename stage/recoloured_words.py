"""Stones in a host page's colours are not red and blue, so they are named by their shape."""

from app.text.wording import Wording
from stage.environment import Environment

BY_SHAPE = {
    "side.colour.first": "side.shape.first",
    "side.colour.second": "side.shape.second",
    "new.colours": "side.shape.both",
}


class RecolouredWording(Wording):
    def template(self, key: str) -> str:
        return super().template(BY_SHAPE.get(key, key))


def wording_for(code: str, environment: Environment) -> Wording:
    recoloured = environment.colours.keys() & {"first", "second"}
    return (RecolouredWording if recoloured else Wording)(code)
