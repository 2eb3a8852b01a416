"""Which ONNX operators are alike, and which values their attributes take."""

from typing import Any

# Within a row, one operator can often replace another.
SIBLINGS = [
    row.split()
    for row in """
    Add Sub Mul Div Pow Mod Max Min Sum Mean PRelu
    And Or Xor
    BitwiseAnd BitwiseOr BitwiseXor Add
    Equal Less Greater LessOrEqual GreaterOrEqual
    Relu LeakyRelu Elu Selu Celu Sigmoid HardSigmoid HardSwish Tanh Softplus Softsign ThresholdedRelu Gelu Mish Clip
    Neg Abs Sign Floor Ceil Round Sqrt Reciprocal Exp Log Erf Sin Cos Atan Sinh Asinh Identity Relu Tanh
    IsNaN IsInf
    ReduceSum ReduceMean ReduceMax ReduceMin ReduceProd ReduceL1 ReduceL2 ReduceSumSquare ReduceLogSum ReduceLogSumExp
    ArgMax ArgMin
    Softmax LogSoftmax Hardmax LpNormalization
    MaxPool AveragePool LpPool
    GlobalAveragePool GlobalMaxPool GlobalLpPool
    Conv ConvTranspose
    MatMul Gemm
    Gather GatherElements GatherND
    ScatterND ScatterElements
    Squeeze Unsqueeze ReduceSum ReduceMax
    Reshape Expand Tile
    Flatten Transpose Identity Trilu
    LayerNormalization RMSNormalization InstanceNormalization
    Split SplitToSequence
    Shape Size
    """.strip().splitlines()
]

_AXES = (0, 1, 2, 3, -1, -2, -3)
_GRIDS = "half_pixel half_pixel_symmetric pytorch_half_pixel align_corners asymmetric"
# The values to try, by "attribute" or "Operator.attribute". Any other integer attribute is taken for a flag.
VALUES: dict[str, tuple[Any, ...]] = {
    **dict.fromkeys(["axis", "start", "end"], _AXES),
    **dict.fromkeys(["batch_dims", "block_size"], (0, 1, 2)),
    **dict.fromkeys(["group", "p", "num_outputs", "blocksize"], (1, 2, 3)),
    "epsilon": (1e-5, 0.25, 1.0),
    "to": (1, 1, 2, 3, 5, 6, 7, 9, 10, 11),
    "auto_pad": ("SAME_UPPER", "SAME_LOWER", "VALID"),
    "approximate": ("none", "tanh"),
    "reduction": ("add", "mul", "max", "min"),
    "coordinate_transformation_mode": tuple(_GRIDS.split()),
    "nearest_mode": ("round_prefer_floor", "round_prefer_ceil", "floor", "ceil"),
    "keep_aspect_ratio_policy": ("stretch", "not_larger", "not_smaller"),
    "cubic_coeff_a": (-0.5, -0.75),
    "BitShift.direction": ("LEFT", "RIGHT"),
    "direction": ("forward", "reverse", "bidirectional"),
    "Pad.mode": ("constant", "reflect", "edge", "wrap"),
    "Resize.mode": ("nearest", "linear", "cubic"),
    "Upsample.mode": ("nearest", "linear"),
}
# Never changed: they choose a precision, a seed or training, must agree with the weights, or are not fully specified.
FIXED_ATTRIBUTES = frozenset(
    "stash_type precision softmax_precision output_dtype dtype seed training_mode momentum hidden_size sorted"
    " num_scan_inputs num_heads q_num_heads kv_num_heads clip input_forget saturate round_mode".split()
)
