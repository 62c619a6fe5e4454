"""Vectors as big integers, with each number in a lane of its own.

One `+` then adds whole vectors, and one `*` scales them, at the speed of C. A negative number
borrows from the lane above it, which comes right once every lane has been lifted past zero.
"""

from binascii import a2b_base64
from zlib import decompress


class Lanes:
    def __init__(self, count: int, bits: int) -> None:
        self.count, self.bits = count, bits
        self.ones = sum(1 << lane * bits for lane in range(count))
        self.lift = self.ones << bits - 1
        """Added to a vector, this sets each lane's top bit unless the number there is negative."""

    def vectors(self, table: str) -> list[int]:
        """From a learned table: signed bytes, each plus 128, deflated and in base 64."""
        numbers, width = decompress(a2b_base64(table)), self.bits // 8
        lanes = bytearray(width * len(numbers))
        lanes[::width] = numbers
        size, zero = width * self.count, 128 * self.ones
        starts = range(0, len(lanes), size)
        return [int.from_bytes(lanes[start : start + size], "little") - zero for start in starts]

    def rectified(self, lifted: int) -> int:
        """The vector without its lift, and with 0 for each negative number."""
        signs = lifted & self.lift
        return lifted & signs - (signs >> self.bits - 1)

    def to_bytes(self, vector: int) -> bytes:
        return vector.to_bytes(self.count * self.bits // 8, "little")
