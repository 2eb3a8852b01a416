import numpy as np
import onnxruntime as ort
import torch
from numpy import testing

torch.manual_seed(0)
factor = torch.nn.Parameter((torch.rand([40, 1, 1, 11]) * 4 + 3).half(), requires_grad=False)


class Plain(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.factor = factor

    def forward(self, *args):
        product = torch.mul(args[0], self.factor)
        return product.to(dtype=torch.float64)


class WithTranspose(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.factor = factor

    def forward(self, *args):
        product = torch.mul(args[0], self.factor)
        return product.transpose(1, 0), product.to(dtype=torch.float64)


data = np.array([[[[4.113], [5.902], [3.377], [6.451], [3.769]]]], dtype=np.float16)
for net, path, names in (
    (Plain(), "plain.onnx", ["wide"]),
    (WithTranspose(), "extra.onnx", ["flipped", "wide"]),
):
    torch.onnx.export(
        net,
        (torch.from_numpy(data),),
        path,
        input_names=["data"],
        output_names=names,
        opset_version=14,
        do_constant_folding=False,
        dynamo=False,
    )

for level in (ort.GraphOptimizationLevel.ORT_ENABLE_ALL, ort.GraphOptimizationLevel.ORT_DISABLE_ALL):
    options = ort.SessionOptions()
    options.graph_optimization_level = level
    plain = ort.InferenceSession("plain.onnx", options, providers=["CPUExecutionProvider"])
    extra = ort.InferenceSession("extra.onnx", options, providers=["CPUExecutionProvider"])
    left = plain.run(["wide"], {"data": data})[0]
    right = extra.run(["wide"], {"data": data})[0]

    print("=" * 20)
    try:
        testing.assert_allclose(left, right)
        print(level.name, "gives equal outputs")
    except AssertionError as error:
        print(level.name, "gives different outputs")
        print(error)
