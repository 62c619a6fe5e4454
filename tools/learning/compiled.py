"""Numba's two settings here, which keep each function's own type."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """To machine code, which runs beside other threads."""
    return cast(Function, numba.njit(nogil=True, fastmath=True, error_model="numpy")(function))


def inner(function: Function) -> Function:
    """The same, for one that makes no array. Counting references would take half of its time."""
    unlisted: dict[str, Any] = {"_nrt": False}
    njit = numba.njit(fastmath=True, error_model="numpy", forceinline=True, **unlisted)
    return cast(Function, njit(function))


@compiled
def seed_thread(seed: int) -> None:
    np.random.seed(seed)


@inner
def sigmoid(logit: float) -> float:
    return float(0.5 + 0.5 * np.tanh(logit / 2))
