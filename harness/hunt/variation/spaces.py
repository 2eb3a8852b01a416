"""The kinds of model that can be varied, in the order in which a target is offered them."""

from harness.hunt.variation import onnx, torch

SPACES = {"onnx": onnx.SPACE, "torch": torch.SPACE}
