# https://github.com/openvinotoolkit/openvino/issues/30035, red on openvino 2024.4.0
# A product with a two-dimensional random tensor comes out as zeros.
import tempfile
from pathlib import Path

import numpy as np
import onnxruntime
import openvino as ov
import torch


class RandomProjection(torch.nn.Module):
    def forward(self, points):
        basis = torch.randn((2, 2), dtype=points.dtype, device=points.device)
        return torch.matmul(points, basis)


torch.manual_seed(42)
np.random.seed(42)
points = np.random.rand(2, 2).astype(np.float32)
model = RandomProjection().eval()
print("torch\n", model(torch.from_numpy(points)).numpy())

with tempfile.TemporaryDirectory() as scratch:
    onnx_file = str(Path(scratch) / "projection.onnx")
    torch.onnx.export(model, (torch.from_numpy(points),), onnx_file, input_names=["points"], dynamo=False)

    session = onnxruntime.InferenceSession(onnx_file, providers=["CPUExecutionProvider"])
    print("onnxruntime\n", session.run(None, {"points": points})[0])

    core = ov.Core()
    request = core.compile_model(core.read_model(onnx_file), "CPU").create_infer_request()
    answer = request.infer({"points": points})[0]
    print("openvino\n", answer)
    print("all zero:", not answer.any())
