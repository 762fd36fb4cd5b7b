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
from numba import extending, types
from numba.core import cgutils
from numba.extending import models, register_model

LANE = 16
"""Floats in a cache line."""
DOTS = 4
"""How many products `dots` takes at once."""
_LINE_BYTES = 4 * LANE
_LANES_IN_REGISTERS = 6
"""AVX2 has room for 8, and a loop needs some for itself."""
_FLOAT, _INT = ir.FloatType(), ir.IntType(32)
_LANE = ir.VectorType(_FLOAT, LANE)
_FAST = ("reassoc", "contract", "nsz")

intrinsic: Callable[..., Callable[..., Any]] = extending.intrinsic
"""numba's own annotations count the first parameter, which callers do not pass."""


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


def _item(context: Any, builder: Any, kind: Any, array: Any, index: Any) -> Any:
    """Where `array[index]` lies."""
    return cgutils.get_item_pointer(
        context, builder, kind, context.make_array(kind)(context, builder, array), [index]
    )


def _addresses(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """Where each lane of `array[index]` lies, for an intrinsic whose arguments start with those two."""
    first = builder.bitcast(_item(context, builder, signature.args[0], *arguments[:2]), _LANE.as_pointer())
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


@intrinsic
def prefetch(typing: Any, array: Any, index: Any) -> Any:
    """Start to bring `array[index]` from memory into the second-level cache."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INT, _INT, _INT])
        fetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        first = builder.bitcast(_item(context, builder, signature.args[0], *arguments), cgutils.voidptr_t)
        for byte in range(0, context.get_abi_sizeof(context.get_data_type(array.dtype)), _LINE_BYTES):
            builder.call(fetch, [builder.gep(first, [_INT(byte)]), _INT(0), _INT(2), _INT(1)])

    return types.void(array, types.intp), build


def _pairs(builder: Any, operation: Callable[..., Any], left: Any, right: Any) -> list[Any]:
    pairs = zip(_lanes(builder, left), _lanes(builder, right), strict=True)
    return [operation(*pair, flags=_FAST) for pair in pairs]


def _spread(builder: Any, scale: Any) -> Any:
    first = builder.insert_element(_LANE(None), scale, _INT(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INT, LANE)(None))


def _add_up(builder: Any, lane: Any) -> Any:
    kind = ir.FunctionType(_FLOAT, [_FLOAT, _LANE])
    add_up = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{LANE}f32")
    return builder.call(add_up, [_FLOAT(0), lane], fastmath=_FAST)


def _fused(builder: Any, total: Any, left: Any, right: Any) -> Any:
    return builder.fadd(total, builder.fmul(left, right, flags=_FAST), flags=_FAST)


def _picked(context: Any, builder: Any, signature: Any, arguments: Any, at: Any) -> list[Any]:
    """The lanes of `array[indices[at]]`, for an intrinsic whose arguments start with those two arrays."""
    indices = signature.args[1]
    index = builder.load(_item(context, builder, indices, arguments[1], at))
    return _addresses(
        context, builder, signature, [arguments[0], context.cast(builder, index, indices.dtype, types.intp)]
    )


def _scaled(builder: Any, scale: Any, vector: Any) -> list[Any]:
    spread = _spread(builder, scale)
    return [builder.fmul(spread, lane, flags=_FAST) for lane in _lanes(builder, vector)]


@intrinsic
def dot(typing: Any, left: Any, right: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        products = _pairs(builder, builder.fmul, *arguments)
        return _add_up(builder, reduce(lambda one, other: builder.fadd(one, other, flags=_FAST), products))

    return types.float32(left, right), build


@intrinsic
def plus(typing: Any, left: Any, scale: Any, right: Any) -> Any:
    """left + scale * right."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        scaled = cgutils.pack_array(builder, _scaled(builder, *arguments[1:]))
        return cgutils.pack_array(builder, _pairs(builder, builder.fadd, arguments[0], scaled))

    return left(left, types.float32, right), build


@intrinsic
def dots(typing: Any, array: Any, indices: Any, target: Any, products: Any) -> Any:
    """products[i] = array[indices[i]] · array[target], for i below `DOTS`. The target is loaded once."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        places = [context.get_constant(types.intp, at) for at in range(DOTS)]
        others = [_picked(context, builder, signature, arguments, at) for at in places]
        totals = [_LANE(None)] * DOTS
        for own, *addresses in zip(
            _addresses(context, builder, signature, arguments[::2]), *others, strict=True
        ):
            lane = builder.load(own, align=4)
            totals = [
                _fused(builder, total, lane, builder.load(address, align=4))
                for total, address in zip(totals, addresses, strict=True)
            ]
        for at, total in zip(places, totals, strict=True):
            builder.store(_add_up(builder, total), _item(context, builder, products, arguments[3], at))

    return types.void(array, indices, types.intp, products), build


@intrinsic(prefer_literal=True)
def mix(typing: Any, array: Any, indices: Any, weights: Any, out: Any, index: Any, adding: Any) -> Any:
    """out[index] = Σ weights[i] * array[indices[i]], plus what it held if `adding`. No weights mean ones.

    A long vector outgrows the registers, so the sum is taken for a few lanes at a time.
    """

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        count = context.make_array(indices)(context, builder, arguments[1]).nitems
        first = builder.bitcast(_item(context, builder, out, *arguments[3:5]), _LANE.as_pointer())
        lanes = _item_type(array).lanes
        for group in np.array_split(np.arange(lanes), -(-lanes // _LANES_IN_REGISTERS)):
            results = {lane: builder.gep(first, [_INT(lane)]) for lane in group.tolist()}
            sums = {
                lane: cgutils.alloca_once_value(
                    builder, builder.load(result, align=4) if adding.literal_value else _LANE(None)
                )
                for lane, result in results.items()
            }
            with cgutils.for_range(builder, count) as loop:
                addresses = _picked(context, builder, signature, arguments, loop.index)
                weight = (
                    _FLOAT(1)
                    if weights == types.none
                    else builder.load(_item(context, builder, weights, arguments[2], loop.index))
                )
                spread = _spread(builder, weight)
                for lane, total in sums.items():
                    builder.store(
                        _fused(builder, builder.load(total), spread, builder.load(addresses[lane], align=4)),
                        total,
                    )
            for lane, total in sums.items():
                builder.store(builder.load(total), results[lane], align=4)

    return types.void(array, indices, weights, out, types.intp, adding), build
