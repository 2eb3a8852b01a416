import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

a, b, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, [4]) for name in "aby")
model = helper.make_model(
    helper.make_graph([helper.make_node("Min", ["a", "b"], ["y"])], "smaller", [a, b], [y]),
    opset_imports=[helper.make_opsetid("", 18)],
    ir_version=9,
)
onnx.checker.check_model(model)
raw = model.SerializeToString()

inputs = {"a": np.float32([np.nan, 7, np.nan, -2.5]), "b": np.float32([10, np.nan, np.nan, 9])}
reference = ort.InferenceSession(raw, providers=["CPUExecutionProvider"]).run(None, inputs)[0]
core = ov.Core()
result = core.compile_model(core.read_model(raw), "CPU")(inputs)[0]
print("onnxruntime", reference, "openvino", result)
assert np.array_equal(reference, result, equal_nan=True)
