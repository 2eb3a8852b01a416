import numpy as np
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

node = helper.make_node("ReduceMin", ["values"], ["lowest"], keepdims=0)
values_info = helper.make_tensor_value_info("values", TensorProto.FLOAT, [5])
lowest_info = helper.make_tensor_value_info("lowest", TensorProto.FLOAT, [])
model = helper.make_model(
    helper.make_graph([node], "lowest", [values_info], [lowest_info]), opset_imports=[helper.make_opsetid("", 18)]
)
model.ir_version = 9

values = np.array([2, 8, np.nan, 5, 6], dtype=np.float32)
session = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
core = ov.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), "CPU")

print("onnxruntime:", session.run(None, {"values": values})[0])
print("openvino:   ", compiled({"values": values})[0])
print("nanmin:     ", np.nanmin(values))
