import numpy as np
import onnxruntime as ort
import torch
from numpy import testing


class Twice(torch.nn.Module):
    def __init__(self):
        super().__init__()

    def forward(self, *args):
        total = torch.add(args[1], args[0])
        first = torch.sigmoid(total)
        second = torch.sigmoid(total)
        clipped = torch.clip(second.to(dtype=torch.int64), -1, 1)
        return (first, clipped)


class Once(torch.nn.Module):
    def __init__(self):
        super().__init__()

    def forward(self, *args):
        total = torch.add(args[1], args[0])
        only = torch.sigmoid(total)
        clipped = torch.clip(only.to(dtype=torch.int64), -1, 1)
        return (clipped,)


feed = {"a": np.array(4.9, dtype=np.float16), "b": np.array(6.7, dtype=np.float16)}
example = tuple(torch.from_numpy(value).to("cpu") for value in feed.values())
for net, path, names in ((Twice(), "twice.onnx", ["soft", "clipped"]), (Once(), "once.onnx", ["clipped"])):
    torch.onnx.export(
        net,
        example,
        path,
        input_names=list(feed),
        output_names=names,
        opset_version=14,
        do_constant_folding=False,
        dynamo=False,
    )

for level in (ort.GraphOptimizationLevel.ORT_ENABLE_ALL, ort.GraphOptimizationLevel.ORT_DISABLE_ALL):
    options = ort.SessionOptions()
    options.graph_optimization_level = level
    twice = ort.InferenceSession("twice.onnx", options, providers=["CPUExecutionProvider"])
    once = ort.InferenceSession("once.onnx", options, providers=["CPUExecutionProvider"])
    from_twice = twice.run(["clipped"], feed)[0]
    from_once = once.run(["clipped"], feed)[0]
    print("-" * 20)
    try:
        testing.assert_allclose(from_twice, from_once, err_msg="output clipped")
        print(f"{level.name}: outputs agree")
    except AssertionError as error:
        print(f"{level.name}: outputs differ")
        print(error)
