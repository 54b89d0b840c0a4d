"""The decorators, records and bit masks that the compiled engine is written with.

`inner` passes numba two undocumented options, which leave out the wrappers through which Python
and C could call a function. A thinking process that compiles the engine then grows to 270 MB
instead of 356 MB. Replacing `get_call_template` saves 20 MB more, and a quarter of the time to
compile. Those are two of the reasons why `pyproject.toml` pins numba.
"""

from collections.abc import Callable
from typing import Any, ClassVar, Self, TypeVar, cast, get_args

import numba
import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.int8]
Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Function = TypeVar("Function", bound=Callable[..., Any])

_CACHE_LINE = 64
_ITEMS: dict[object, type] = {
    int: np.int64,
    Ints: np.int64,
    Bytes: np.int8,
    float: np.float64,
    Floats: np.float32,
}

ENTRY_POINTS: dict[str, Any] = {}
"""The compiled functions that Python may call, by name. Each includes all that it calls."""


def compiled(function: Function) -> Function:
    """Compile a function that Python may call, and list it in `ENTRY_POINTS`."""
    made = _compiled(function, for_python=True)
    ENTRY_POINTS[f"{function.__module__}.{function.__name__}"] = made
    return made


def inner(function: Function) -> Function:
    """Compile a function for compiled code to call. It has no wrapper, so Python must not."""
    return _compiled(function, for_python=False)


def _compiled(function: Function, *, for_python: bool) -> Function:
    wrappers = {"no_cpython_wrapper": not for_python, "no_cfunc_wrapper": True}
    made = numba.njit(fastmath=True, error_model="numpy", **wrappers)(function)
    # Otherwise it would be compiled once more for each constant that is passed to it.
    template = made.get_call_template
    made.get_call_template = lambda args, kws: template([*map(numba.types.unliteral, args)], kws)
    return cast(Function, made)


class Record:
    """A base for classes whose annotations lay out a numpy record.

    An array's shape is given in `Annotated`. numba passes a record as a bare pointer, whereas with
    a tuple of arrays it would count each array's references at every call.
    """

    dtype: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        fields = []
        for name, hint in cls.__annotations__.items():
            kind, *shape = get_args(hint) if hint not in _ITEMS else (hint,)
            fields.append((name, _ITEMS[kind], tuple(shape)))
        cls.dtype = np.dtype((np.record, fields), align=True)

    @classmethod
    def new(cls) -> Self:
        return cast(Self, cls.many(1)[0])

    @classmethod
    def many(cls, how_many: int) -> NDArray[Any]:
        """Return an array of zeroed records.

        It starts at a cache line, so that no row of the network's weights spans an extra line.
        """
        memory = np.zeros(how_many * cls.dtype.itemsize + _CACHE_LINE, np.uint8)
        return np.frombuffer(memory, cls.dtype, how_many, -memory.ctypes.data % _CACHE_LINE)


@inner
def first(cards: int) -> int:
    """Return the lowest card number in a mask, which must not be empty.

    Cards are numbered from the strongest trump, and then each plain suit from its strongest.
    """
    return count((cards & -cards) - 1)


@inner
def last(cards: int) -> int:
    """Return the highest card number in a mask, which must not be empty."""
    number = -1
    while cards:
        cards >>= 1
        number += 1
    return number


@inner
def count(cards: int) -> int:
    total = 0
    while cards:
        cards &= cards - 1
        total += 1
    return total


@compiled
def seed(number: int) -> None:
    """Seed the random generator of compiled code, which is separate for each thread."""
    np.random.seed(number)
