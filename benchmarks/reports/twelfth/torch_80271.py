"""https://github.com/pytorch/pytorch/issues/80271"""

import io

import onnxruntime
import torch


class CacheUpdate(torch.nn.Module):
    def forward(self, cache, frames):
        updated = cache.clone()
        layer = updated[1]  # a view, so the write below lands in `updated`
        layer[:, -2:] = frames
        return updated


net = CacheUpdate()
args = (torch.zeros(2, 1, 4), torch.ones(1, 2))
print("eager:", net(*args).tolist())
print("trace:", torch.jit.trace(net, args)(*args).tolist())

buffer = io.BytesIO()
torch.onnx.export(net, args, buffer, input_names=["cache", "frames"], opset_version=13, dynamo=False)
session = onnxruntime.InferenceSession(buffer.getvalue(), providers=["CPUExecutionProvider"])
arrays = {"cache": args[0].numpy(), "frames": args[1].numpy()}
print("onnx: ", session.run(None, {i.name: arrays[i.name] for i in session.get_inputs()})[0].tolist())
