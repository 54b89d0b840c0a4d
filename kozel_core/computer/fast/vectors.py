"""The network's inner loops, written as LLVM vector instructions.

A plain numba loop stores the sums after every row, while here they stay in the processor's
registers. With plain loops the Master thinks about 1.5 times as long. This uses numba's low-level
extension helpers and llvmlite, so `pyproject.toml` pins both.
"""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from kozel_core.computer.fast.compiling import Floats, Ints


def _emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    def items(place: int) -> Any:
        return context.make_array(signature.args[place])(context, builder, arguments[place]).data

    row_type = ir.VectorType(ir.FloatType(), signature.args[0].shape[0])
    sums, start, rows = (builder.bitcast(items(n), row_type.as_pointer()) for n in range(3))
    total = cgutils.alloca_once_value(builder, builder.load(start, align=4))
    with cgutils.for_range(builder, arguments[4]) as loop:
        picked = builder.load(builder.gep(items(3), [loop.index]))
        row = builder.load(builder.gep(rows, [picked]), align=4)
        if len(arguments) > 5:
            factor = builder.load(builder.gep(items(5), [picked]))
            alone = builder.insert_element(row_type(ir.Undefined), factor, cgutils.int32_t(0))
            everywhere = ir.VectorType(cgutils.int32_t, row_type.count)(None)
            row = builder.fmul(
                row, builder.shuffle_vector(alone, alone, everywhere), flags=["fast"]
            )
        builder.store(builder.fadd(builder.load(total), row, flags=["fast"]), total)
    builder.store(builder.load(total), sums, align=4)
    return context.get_dummy_value()


def _add_rows(_: Any, sums: Any, start: Any, rows: Any, picked: Any, number: Any) -> Any:
    return numba.void(sums, start, rows, picked, numba.int64), _emit


def _add_scaled_rows(
    _: Any, sums: Any, start: Any, rows: Any, picked: Any, number: Any, factors: Any
) -> Any:
    return numba.void(sums, start, rows, picked, numba.int64, factors), _emit


add_rows: Callable[[Floats, Floats, Floats, Ints, int], None] = intrinsic(_add_rows)
"""Set `sums` to `start` plus the rows whose indices are the first `number` of `picked`.

`sums` must be a record's field, and its length a power of two.
"""

add_scaled_rows: Callable[[Floats, Floats, Floats, Ints, int, Floats], None] = intrinsic(
    _add_scaled_rows
)
"""Do as `add_rows` does, but multiply each row by the factor at the same index."""
