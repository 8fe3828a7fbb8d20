"""A row of 32 floats as one value, which the processor keeps in its vector registers.

numba's own loops would store and reload the network's hidden layer for every input.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

WIDTH = 32
_FLOAT, _INDEX = ir.FloatType(), ir.IntType(32)
_VECTOR = ir.VectorType(_FLOAT, WIDTH)


class _Lanes(types.Type):
    def __init__(self) -> None:
        super().__init__(name="lanes")


@register_model(_Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


_LANES = _Lanes()


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [args[1]])


@intrinsic
def row(_: Any, matrix: Any, index: Any) -> Any:
    """`matrix[index]`, for a contiguous float32 matrix that is `WIDTH` wide."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=4)

    return _LANES(matrix, types.int64), emit


@intrinsic
def put_row(_: Any, matrix: Any, index: Any, lanes: Any) -> Any:
    """`matrix[index] = lanes`"""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _address(context, builder, signature, args), align=4)
        return context.get_dummy_value()

    return types.none(matrix, types.int64, _LANES), emit


@intrinsic
def add_scaled(_: Any, total: Any, lanes: Any, factor: Any) -> Any:
    """`total + lanes * factor`"""

    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        first = builder.insert_element(_VECTOR(None), args[2], _INDEX(0))
        spread = builder.shuffle_vector(first, first, ir.VectorType(_INDEX, WIDTH)(None))
        return builder.fadd(args[0], builder.fmul(args[1], spread, flags=["fast"]), flags=["fast"])

    return _LANES(_LANES, _LANES, types.float32), emit


@intrinsic
def rectified_dot(_: Any, lanes: Any, weights: Any) -> Any:
    """`sum(maximum(lanes, 0) * weights)`"""

    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        zero = _VECTOR(None)
        rectified = builder.select(builder.fcmp_ordered(">", args[0], zero), args[0], zero)
        kind = ir.FunctionType(_FLOAT, [_FLOAT, _VECTOR])
        name = f"llvm.vector.reduce.fadd.v{WIDTH}f32"
        total = cgutils.get_or_insert_function(builder.module, kind, name)
        return builder.call(total, [_FLOAT(0), builder.fmul(rectified, args[1])], fastmath=["fast"])

    return types.float32(_LANES, _LANES), emit
