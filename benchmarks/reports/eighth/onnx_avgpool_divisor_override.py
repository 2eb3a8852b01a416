"""https://github.com/pytorch/pytorch/issues/105349"""

import onnxruntime as ort
import torch

torch.manual_seed(0)
# With divisor_override left out, the export is fine.
pool = torch.nn.AvgPool2d(5, stride=2, padding=1, divisor_override=3).eval()
image = torch.randn(1, 3, 8, 8)

torch.onnx.export(pool, (image,), "pool.onnx", input_names=["image"])

(result,) = ort.InferenceSession("pool.onnx").run(None, {"image": image.numpy()})
torch.testing.assert_close(torch.from_numpy(result), pool(image))
