import numpy as np
import onnxruntime as ort
import torch


class Duplicated(torch.nn.Module):
    def forward(self, x):
        t = torch.tan(x)
        return t.to(torch.int64), t.to(torch.int64).to(torch.bool)


class Single(torch.nn.Module):
    def forward(self, x):
        whole = torch.tan(x).to(torch.int64)
        return whole, whole.to(torch.bool)


def run(net, path, x):
    torch.onnx.export(
        net, (torch.from_numpy(x),), path, input_names=["x"], opset_version=14, do_constant_folding=False, dynamo=False
    )
    options = ort.SessionOptions()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_ALL
    return ort.InferenceSession(path, options, providers=["CPUExecutionProvider"]).run(None, {"x": x})


angle = np.array(3.645, dtype=np.float32)
np.testing.assert_equal(run(Duplicated(), "duplicated.onnx", angle), run(Single(), "single.onnx", angle))
