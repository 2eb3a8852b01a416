"""https://github.com/openvinotoolkit/openvino/issues/36222"""

import sys

import numpy as np
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper


def disagrees(op_type, values):
    graph = helper.make_graph(
        [helper.make_node(op_type, ["src"], ["dst"])],
        op_type,
        [helper.make_tensor_value_info("src", TensorProto.INT64, ["n"])],
        [helper.make_tensor_value_info("dst", TensorProto.INT64, ["n"])],
    )
    blob = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9).SerializeToString()
    want = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, {"src": values})[0]
    core = ov.Core()
    got = core.compile_model(core.read_model(blob), "CPU")({"src": values})[0]
    print(op_type, "onnxruntime:", want.tolist())
    print(op_type, "openvino:   ", got.tolist())
    return not np.array_equal(want, got)


large = np.array([1 << 40, -(1 << 47), 1 << 58, -3], dtype=np.int64)
outcomes = [disagrees(name, large) for name in ("Sign", "Abs", "Neg")]
print("reproduced" if any(outcomes) else "not reproduced")
sys.exit(0 if any(outcomes) else 1)
