"""https://github.com/openvinotoolkit/openvino/issues/36216"""

import sys

import numpy as np
import openvino as ov
from openvino import opset13

left = np.array([2**36, 2**33, 2**42, 2**50], dtype=np.int64)
right = np.array([2**35, 2**38, 2**34, 2**45], dtype=np.int64)

params = [opset13.parameter([4], dtype=ov.Type.i64) for _ in range(2)]
compiled = ov.Core().compile_model(ov.Model([opset13.greater(*params)], params), "CPU")

got = compiled([left, right])[0]
expected = np.greater(left, right)
print("OpenVINO:", got)
print("NumPy:   ", expected)

if not np.array_equal(got, expected):
    print("reproduced: Greater is wrong for large int64 inputs")
    sys.exit(0)
print("not reproduced")
sys.exit(1)
