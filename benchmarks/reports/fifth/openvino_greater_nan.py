import numpy as np
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper


def comparison(op):
    operands = [helper.make_tensor_value_info(name, TensorProto.FLOAT, [5]) for name in "ab"]
    verdict = helper.make_tensor_value_info("y", TensorProto.BOOL, [5])
    graph = helper.make_graph([helper.make_node(op, ["a", "b"], ["y"])], op, operands, [verdict])
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9).SerializeToString()


nan = np.nan
feed = {"a": np.float32([nan, 1, nan, -3, nan]), "b": np.float32([2, nan, nan, nan, 0])}
core = ov.Core()
wrong = []
for op in ("Greater", "GreaterOrEqual"):
    raw = comparison(op)
    want = ort.InferenceSession(raw, providers=["CPUExecutionProvider"]).run(None, feed)[0]
    got = core.compile_model(core.read_model(raw), "CPU")(feed)[0]
    print(op, want, got)
    if (want != got).any():
        wrong.append(op)
assert not wrong, wrong
