import numpy as np
from onnxscript import opset18 as op

axes = np.array([0], dtype=np.int64)
scalar = np.array(2.5)
op.ReduceLogSumExp(scalar, axes, keepdims=1)
