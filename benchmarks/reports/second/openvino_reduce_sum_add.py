# https://github.com/openvinotoolkit/openvino/issues/23616, red on openvino 2024.0.0
# The CPU plugin gives wrong values for a sum over the last axis that a bias is added to.
import openvino as ov
import torch

CHANNELS, TAPS = 1536, 4


class DepthwiseStep(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.kernel = torch.rand(CHANNELS, 1, TAPS)
        self.offset = torch.rand(CHANNELS)

    def forward(self, window):
        weighted = window * self.kernel.squeeze(1)
        return weighted.sum(dim=-1) + self.offset


step = DepthwiseStep()
window = torch.randn(1, CHANNELS, TAPS)

converted = ov.convert_model(step, example_input=[window])
on_cpu = ov.compile_model(converted, device_name="CPU")

print("PyTorch: ", step(window).numpy())
print("OpenVINO:", on_cpu([window.numpy()])[0])
