# https://github.com/pytorch/pytorch/issues/183528, red on onnxruntime 1.26.0
# An exported avg_pool2d with ceil_mode and count_include_pad is too small in its last windows.
import json
import tempfile

import numpy as np
import onnxruntime as ort
import torch


class Pool(torch.nn.Module):
    def __init__(self, round_up):
        super().__init__()
        self.round_up = round_up

    def forward(self, image):
        return torch.nn.functional.avg_pool2d(
            image, 3, stride=2, padding=1, ceil_mode=self.round_up, count_include_pad=True
        )


def compare(round_up):
    image = torch.linspace(1, 16, 16).view(1, 1, 4, 4)
    pool = Pool(round_up).eval()
    with tempfile.TemporaryDirectory() as scratch:
        path = f"{scratch}/pool.onnx"
        torch.onnx.export(pool, (image,), path, input_names=["image"], opset_version=18)
        session = ort.InferenceSession(path, providers=["CPUExecutionProvider"])
        exported = session.run(None, {"image": image.numpy()})[0]
    eager = pool(image).numpy()
    return {
        "ceil_mode": round_up,
        "match": bool(np.allclose(eager, exported)),
        "max_abs_diff": float(np.abs(eager - exported).max()),
    }


if __name__ == "__main__":
    for outcome in [compare(False), compare(True)]:
        print(json.dumps(outcome))
