# https://github.com/openvinotoolkit/openvino/issues/35890, red on openvino 2026.5.1
# Sign, Abs and Neg give wrong values for large int64 inputs.
import sys

import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper


def compare(op_type, values):
    graph = helper.make_graph(
        [helper.make_node(op_type, ["values"], ["result"])],
        f"large_{op_type.lower()}",
        [helper.make_tensor_value_info("values", TensorProto.INT64, [None])],
        [helper.make_tensor_value_info("result", TensorProto.INT64, [None])],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)])
    model.ir_version = 9
    onnx.checker.check_model(model)
    blob, feed = model.SerializeToString(), {"values": values}

    want = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, feed)[0]
    core = ov.Core()
    compiled = core.compile_model(core.read_model(blob), "CPU")
    got = compiled(feed)[compiled.output(0)]
    print(op_type, "onnxruntime:", want.tolist(), "openvino:", got.tolist())
    return np.array_equal(want, got)


values = np.array([7, -(2**40), 2**45, -(2**52)], dtype=np.int64)
agree = [compare(op_type, values) for op_type in ("Sign", "Abs", "Neg")]
sys.exit(0 if all(agree) else 1)
