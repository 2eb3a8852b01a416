# https://github.com/pytorch/pytorch/issues/125835, red on torch 2.13.0
# scatter_add exported at opset 11 keeps only one of the updates that share an index.
import tempfile
from pathlib import Path

import numpy as np
import onnxruntime
import torch


class Accumulate(torch.nn.Module):
    def forward(self, base, rows, extra):
        return torch.scatter_add(base, 0, rows, extra)


torch.manual_seed(3)
feed = {
    "base": torch.randn(10, 4),
    "rows": torch.randint(0, 4, (10, 4)),
    "extra": torch.randn(10, 4),
}

with tempfile.TemporaryDirectory() as folder:
    path = str(Path(folder) / "accumulate.onnx")
    torch.onnx.export(
        Accumulate(),
        tuple(feed.values()),
        path,
        input_names=list(feed),
        opset_version=11,
        dynamo=False,
    )
    session = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])

(from_onnx,) = session.run(None, {name: value.numpy() for name, value in feed.items()})
np.testing.assert_allclose(from_onnx, Accumulate()(**feed).numpy(), rtol=1e-4, atol=1e-5)
