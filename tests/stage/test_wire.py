"""Draw lists on their way to the browser."""

import json
import marshal
import subprocess
from pathlib import Path

import pytest

from app.catalogue import BOARDS
from game.side import Side
from inarow.checkout.tools import node
from scenes.kit.painter import Painter
from scenes.kit.shapes import Box, Gradient, Ink
from stage import wire
from tests.scenes.tour import LOOKS, games, tour

UNPACK = """
import { readFileSync } from "node:fs";
const { unpack } = await import(process.argv[1]);
console.log(JSON.stringify(unpack(readFileSync(0))));
"""


def unpacked_by_javascript(packed):
    module = (Path(wire.__file__).parent / "web" / "wire.js").as_uri()
    command = [node(), "--input-type=module", "-e", UNPACK, module]
    return json.loads(subprocess.run(command, input=packed, capture_output=True, check=True).stdout)


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_records_the_same_plainly_and_needs_no_second_pass(board):
    named_layers, plain_layers = {}, {}
    for scene in tour(board, games(board)[0], look=LOOKS[1]):
        named, plain = Painter(named_layers), wire.PlainPainter(plain_layers)
        scene.draw(named)
        scene.draw(plain)
        assert marshal.loads(marshal.dumps(plain.shapes, wire.FORMAT)) == named.shapes


def test_javascript_reads_every_kind_of_value():
    painter = wire.PlainPainter({})
    painter.text("다섯 −3 ×😀", -7, 1e-9, bold=True)
    painter.text("", 2**31 - 1, -0.25)
    with painter.group(1, 2, clip=(0, 0, 3, 4)):
        painter.circle(1, 2, 3, Ink(fill=Gradient(((0, "#102030"), (1, "#405060")), (1, 2, 3))))
        painter.layer("name", 1, lambda layer: layer.strokes([[1.5, 2, 3, 4]], Ink("#abcdef")))
    expected = json.loads(json.dumps(painter.shapes))
    assert unpacked_by_javascript(wire.pack(painter.shapes)) == expected


def test_a_scene_may_add_shapes_and_values_of_its_own():
    painter = wire.PlainPainter()
    painter.shapes.append(Box("box", Ink("#abcdef"), (1, 2, 3, 4), 5))
    painter.text(Side.FIRST, 1, 2, bold=True)
    assert marshal.loads(wire.pack(painter.shapes)) == tuple(painter.shapes)


def test_a_value_that_is_no_part_of_a_shape_is_named():
    painter = wire.PlainPainter()
    painter.text(Path("oops"), 1, 2)
    with pytest.raises(TypeError, match=r"a shape cannot hold .*oops"):
        wire.pack(painter.shapes)
