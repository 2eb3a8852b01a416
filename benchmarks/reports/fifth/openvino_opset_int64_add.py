import numpy as np
import openvino as ov
from openvino import opset13

left = np.array([5_000_000_000, 7_000_000_000], dtype=np.int64)
right = np.array([3_000_000_000, 2_000_000_000], dtype=np.int64)

params = [opset13.parameter([2], dtype=ov.Type.i64) for _ in range(2)]
network = ov.Model([opset13.add(*params)], params)
total = ov.Core().compile_model(network, "CPU")([left, right])[0]

print("openvino:", total, total.dtype)
print("numpy:   ", left + right)
if not np.array_equal(total, left + right):
    raise SystemExit("the sums differ")
