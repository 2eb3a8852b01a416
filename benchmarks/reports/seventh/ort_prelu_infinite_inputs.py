import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper

data = np.array([-np.inf, np.inf, -4.0, 3e20], dtype=np.float32)
slope = np.array([0.5, 0.1, 0.5, 0.1], dtype=np.float32)

graph = helper.make_graph(
    [helper.make_node("PRelu", ["data", "slope"], ["out"])],
    "prelu",
    [helper.make_tensor_value_info(name, TensorProto.FLOAT, [4]) for name in ("data", "slope")],
    [helper.make_tensor_value_info("out", TensorProto.FLOAT, [4])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)])
model.ir_version = 9

runner = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
got = runner.run(None, {"data": data, "slope": slope})[0]
wanted = np.array([-np.inf, np.inf, -2.0, 3e20], dtype=np.float32)

print("data:  ", data)
print("slope: ", slope)
print("got:   ", got)
print("wanted:", wanted)
print("PASS=", np.allclose(got, wanted, equal_nan=True))
