import numpy as np
import onnxruntime as ort
import torch


class Recast(torch.nn.Module):
    def forward(self, x):
        whole = torch.nn.functional.pad(x, (1, 1), value=0.5).to(torch.int32)
        return whole.to(torch.bool), whole.to(torch.int32)


class Direct(torch.nn.Module):
    def forward(self, x):
        whole = torch.nn.functional.pad(x, (1, 1), value=0.5).to(torch.int32)
        return whole.to(torch.bool), whole


x = np.array([3.596], dtype=np.float32)
settings = {"input_names": ["x"], "opset_version": 14, "do_constant_folding": False, "dynamo": False}
torch.onnx.export(Recast(), (torch.from_numpy(x),), "recast.onnx", **settings)
torch.onnx.export(Direct(), (torch.from_numpy(x),), "direct.onnx", **settings)

first = ort.InferenceSession("recast.onnx", providers=["CPUExecutionProvider"]).run(None, {"x": x})
second = ort.InferenceSession("direct.onnx", providers=["CPUExecutionProvider"]).run(None, {"x": x})
np.testing.assert_array_equal(first[0], second[0])
np.testing.assert_array_equal(first[1], second[1])
