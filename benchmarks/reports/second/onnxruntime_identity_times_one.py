# https://github.com/microsoft/onnxruntime/issues/32413, red on onnxruntime 1.32.0
# Basic optimization breaks the graph when an Identity is multiplied by the quotient 1 / 1.
import numpy as np
import onnxruntime as ort
from onnx import TensorProto, checker, helper


def scalar(name, value):
    return helper.make_tensor(name, TensorProto.FLOAT, [], [value])


def make_model():
    nodes = [
        helper.make_node("Identity", ["input"], ["copy"]),
        helper.make_node("Div", ["numerator", "denominator"], ["unit"]),
        helper.make_node("Mul", ["copy", "unit"], ["product"]),
        helper.make_node("Add", ["product", "zero"], ["output"]),
    ]
    graph = helper.make_graph(
        nodes,
        "identity_times_one",
        [helper.make_tensor_value_info("input", TensorProto.FLOAT, [4])],
        [helper.make_tensor_value_info("output", TensorProto.FLOAT, [4])],
        [scalar("numerator", 1.0), scalar("denominator", 1.0), scalar("zero", 0.0)],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    checker.check_model(model)
    return model.SerializeToString()


def infer(blob, level, values):
    options = ort.SessionOptions()
    options.graph_optimization_level = level
    session = ort.InferenceSession(blob, options, providers=["CPUExecutionProvider"])
    return session.run(["output"], {"input": values})[0]


blob = make_model()
values = np.linspace(-1, 1, 4, dtype=np.float32)
plain = infer(blob, ort.GraphOptimizationLevel.ORT_DISABLE_ALL, values)
print("not optimized:", plain)
basic = infer(blob, ort.GraphOptimizationLevel.ORT_ENABLE_BASIC, values)
print("basic:", basic)
np.testing.assert_array_equal(basic, plain)
