import numpy as np
import onnxruntime as ort
import torch
from onnx import TensorProto, helper

# numpy
nothing = np.array([], dtype=np.float32)
by_numpy = np.sum(nothing, axis=None, keepdims=True)
print(by_numpy)  # [0.]
print(by_numpy.shape)  # (1,)

# torch
by_torch = torch.sum(torch.Tensor([]), dim=[], keepdim=True)
print(by_torch)  # tensor([0.])
print(by_torch.shape)  # torch.Size([1])

# onnxruntime
source = helper.make_tensor_value_info("values", TensorProto.FLOAT, [-1])
total = helper.make_tensor_value_info("total", TensorProto.FLOAT, [1])
node = helper.make_node("ReduceSum", inputs=["values"], outputs=["total"], keepdims=1)
graph = helper.make_graph([node], "empty-sum", [source], [total])
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=7)

runner = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
by_ort = runner.run(None, {"values": nothing})[0]
print(by_ort)  # []
print(by_ort.shape)  # (0,)
