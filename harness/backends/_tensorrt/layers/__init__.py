"""What each kind of layer gives, by NVIDIA's operator documentation and the comments in `NvInfer.h`.

Each function takes the layer and the values of its inputs, with None for one that is not set.
"""

from __future__ import annotations

from typing import Any, Callable

from harness.backends._tensorrt.layers import (
    arithmetic,
    attention,
    indexing,
    quantization,
    ranking,
    sampling,
    shapes,
    windows,
)

# These give values that their output's type has already.
MOVING: dict[str, Callable[..., Any]] = {
    "CAST": quantization.cast,
    "CONCATENATION": shapes.concatenation,
    "CONDITIONAL_INPUT": lambda _, x: x,
    "CONSTANT": shapes.constant,
    "GATHER": indexing.gather,
    "IDENTITY": quantization.cast,  # in a weakly typed network it may change the type
    "KV_CACHE_UPDATE": attention.update_cache,
    "NON_ZERO": indexing.non_zero,
    "ONE_HOT": indexing.one_hot,
    "PADDING": shapes.padding,
    "REVERSE_SEQUENCE": indexing.reverse_sequence,
    "SCATTER": indexing.scatter,
    "SELECT": arithmetic.select,
    "SHAPE": shapes.shape,
    "SHUFFLE": shapes.shuffle,
    "SLICE": shapes.slice_,
    "SQUEEZE": shapes.squeeze,
    "TOPK": ranking.top_k,
    "UNSQUEEZE": shapes.unsqueeze,
}
# These are given their floats as float64, and their results are rounded.
COMPUTING: dict[str, Callable[..., Any]] = {
    "ACTIVATION": arithmetic.activation,
    "ATTENTION_OUTPUT": attention.attention,
    "CONVOLUTION": windows.convolution,
    "CUMULATIVE": arithmetic.cumulative,
    "DECONVOLUTION": windows.deconvolution,
    "DEQUANTIZE": quantization.dequantize,
    "DYNAMIC_QUANTIZE": quantization.dynamic_quantize,
    "EINSUM": arithmetic.einsum,
    "ELEMENTWISE": arithmetic.elementwise,
    "FILL": arithmetic.fill,
    "GRID_SAMPLE": sampling.grid_sample,
    "LOG_OF_SOFTMAX": arithmetic.log_of_softmax,
    "LRN": windows.local_response,
    "MATRIX_MULTIPLY": arithmetic.matrix_multiply,
    "NMS": ranking.suppress,
    "NORMALIZATION": arithmetic.normalization,
    "PARAMETRIC_RELU": arithmetic.parametric_relu,
    "POOLING": windows.pooling,
    "QUANTIZE": quantization.quantize,
    "REDUCE": arithmetic.reduce,
    "RESIZE": sampling.resize,
    "ROTARY_EMBEDDING": attention.rotary_embedding,
    "SCALE": arithmetic.scale,
    "SOFTMAX": arithmetic.softmax,
    "UNARY": arithmetic.unary,
}
