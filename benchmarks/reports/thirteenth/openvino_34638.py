"""https://github.com/openvinotoolkit/openvino/issues/34638"""

import sys

import numpy as np
import openvino as ov
from openvino import opset15 as ops

core = ov.Core()
bad = 0
for dtype in (np.int8, np.uint8):
    values = np.arange(64, dtype=dtype).reshape(1, 64)
    for name in ("bitwise_and", "bitwise_or", "bitwise_xor"):
        for mask_shape in ((1, 64), (1, 1)):
            mask = np.full(mask_shape, 15, dtype)
            node = getattr(ops, name)(ops.constant(values), ops.constant(mask))
            got = core.compile_model(ov.Model([node], []), "CPU")({})[0]
            wrong = int(np.count_nonzero(got != getattr(np, name)(values, mask)))
            print(f"{dtype.__name__:5} {name:11} mask {mask_shape}: {wrong} of 64 differ from numpy")
            bad += wrong
sys.exit(1 if bad else 0)
