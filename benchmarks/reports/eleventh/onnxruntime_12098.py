"""https://github.com/microsoft/onnxruntime/issues/12098"""

import io

import numpy as np
import onnx
import onnxruntime
import torch


class Stretch(torch.nn.Module):
    def forward(self, volume):
        return torch.nn.functional.interpolate(volume, size=(1, 1, 64), mode="nearest")


ramp = torch.arange(26.0).reshape(1, 1, 1, 1, 26)
net = Stretch().eval()

file = io.BytesIO()
torch.onnx.export(net, (ramp,), file, input_names=["volume"], opset_version=14, dynamo=False)
onnx.checker.check_model(onnx.load_from_string(file.getvalue()), full_check=True)

from_torch = net(ramp).numpy()
from_ort = onnxruntime.InferenceSession(file.getvalue()).run(None, {"volume": ramp.numpy()})[0]
print("torch:", from_torch.ravel()[29:36])
print("ort:  ", from_ort.ravel()[29:36])
np.testing.assert_allclose(from_ort, from_torch)
