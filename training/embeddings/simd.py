"""Whole embedding vectors as values in numba, held in the processor's vector registers.

An array made by `vector_array` carries the dimension in its type, so every operation below unrolls into
straight SIMD code. That spares the overhead of BLAS calls or loops on vectors this short, and is quick to
compile. LLVM maps the lanes to whatever the processor has: AVX-512, AVX2 or NEON.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

LANE = 16
"""Floats in a cache line."""
_LINE_BYTES = 4 * LANE
_FLOAT, _INT = ir.FloatType(), ir.IntType(32)
_LANE = ir.VectorType(_FLOAT, LANE)
_FAST = ("reassoc", "contract", "nsz")


def aligned_zeros(*shape: int) -> np.ndarray:
    """Float32 zeros whose last axis is padded to whole cache lines, and starts on one."""
    padded = (*shape[:-1], -(-shape[-1] // LANE) * LANE)
    size = int(np.prod(padded))
    memory = np.zeros(size + LANE, np.float32)
    skip = -memory.ctypes.data % _LINE_BYTES // 4
    return memory[skip : skip + size].reshape(padded)


def vector_array(floats: np.ndarray) -> np.ndarray:
    """A view of `aligned_zeros` as a flat array with one item per vector."""
    return floats.reshape(-1).view([("floats", np.float32, floats.shape[-1:])])


class Vector(types.Type):
    def __init__(self, lanes: int) -> None:
        self.lanes = lanes
        super().__init__(f"Vector({lanes})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, ir.ArrayType(_LANE, vector.lanes))


def _item_type(array: Any) -> Vector:
    return Vector(array.dtype.size // _LINE_BYTES)


def _lanes(builder: Any, vector: Any) -> list[Any]:
    return cgutils.unpack_tuple(builder, vector, vector.type.count)


def _addresses(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """Where each lane of `array[index]` lies, for an intrinsic whose arguments start with those two."""
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    first = builder.bitcast(builder.gep(data, [arguments[1]]), _LANE.as_pointer())
    return [builder.gep(first, [_INT(lane)]) for lane in range(_item_type(signature.args[0]).lanes)]


@intrinsic
def load(typing: Any, array: Any, index: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        addresses = _addresses(context, builder, signature, arguments)
        return cgutils.pack_array(builder, [builder.load(address, align=4) for address in addresses])

    return _item_type(array)(array, types.intp), build


@intrinsic
def store(typing: Any, array: Any, index: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        addresses = _addresses(context, builder, signature, arguments)
        for address, lane in zip(addresses, _lanes(builder, arguments[2]), strict=True):
            builder.store(lane, address, align=4)

    return types.void(array, types.intp, vector), build


@intrinsic
def add_to(typing: Any, array: Any, index: Any, scale: Any, vector: Any) -> Any:
    """array[index] += scale * vector, a lane at a time, which spares registers."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        addresses = _addresses(context, builder, signature, arguments)
        for address, lane in zip(addresses, _scaled(builder, *arguments[2:]), strict=True):
            builder.store(builder.fadd(builder.load(address, align=4), lane, flags=_FAST), address, align=4)

    return types.void(array, types.intp, types.float32, vector), build


@intrinsic
def zero(typing: Any, array: Any) -> Any:
    """A vector of zeros, as long as the array's."""
    return _item_type(array)(array), lambda context, _, signature, __: context.get_constant_null(
        signature.return_type
    )


def _pairs(builder: Any, operation: Callable[..., Any], left: Any, right: Any) -> list[Any]:
    pairs = zip(_lanes(builder, left), _lanes(builder, right), strict=True)
    return [operation(*pair, flags=_FAST) for pair in pairs]


def _scaled(builder: Any, scale: Any, vector: Any) -> list[Any]:
    first = builder.insert_element(_LANE(None), scale, _INT(0))
    spread = builder.shuffle_vector(first, first, ir.VectorType(_INT, LANE)(None))
    return [builder.fmul(spread, lane, flags=_FAST) for lane in _lanes(builder, vector)]


@intrinsic
def dot(typing: Any, left: Any, right: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        products = _pairs(builder, builder.fmul, *arguments)
        total = reduce(lambda one, other: builder.fadd(one, other, flags=_FAST), products)
        kind = ir.FunctionType(_FLOAT, [_FLOAT, _LANE])
        add_up = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{LANE}f32")
        return builder.call(add_up, [_FLOAT(0), total], fastmath=_FAST)

    return types.float32(left, right), build


@intrinsic
def plus(typing: Any, left: Any, scale: Any, right: Any) -> Any:
    """left + scale * right."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        scaled = cgutils.pack_array(builder, _scaled(builder, *arguments[1:]))
        return cgutils.pack_array(builder, _pairs(builder, builder.fadd, arguments[0], scaled))

    return left(left, types.float32, right), build
