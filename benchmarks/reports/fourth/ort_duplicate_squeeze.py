import numpy as np
import onnxruntime as ort
import torch


class Twice(torch.nn.Module):
    def forward(self, x):
        c = torch.cos(x)
        return c.squeeze(2), torch.floor(c.squeeze(2))


class Once(torch.nn.Module):
    def forward(self, x):
        s = torch.cos(x).squeeze(2)
        return s, torch.floor(s)


data = np.array([[[[4.164, 3.107, 6.293, 4.184, 5.94, 4.6, 5.547]]]], dtype=np.float16)
results = []
for net, path in ((Twice(), "twice.onnx"), (Once(), "once.onnx")):
    torch.onnx.export(
        net,
        (torch.from_numpy(data),),
        path,
        input_names=["x"],
        opset_version=14,
        do_constant_folding=False,
        dynamo=False,
    )
    results.append(ort.InferenceSession(path, providers=["CPUExecutionProvider"]).run(None, {"x": data}))

for a, b in zip(*results, strict=True):
    np.testing.assert_allclose(a, b)
