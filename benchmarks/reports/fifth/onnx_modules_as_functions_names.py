import onnx
import torch


class Normalize(torch.nn.Module):
    def forward(self, image, flow):
        rows, cols = image.shape[2:]
        return torch.cat([flow[:, 0:1] / cols, flow[:, 1:2] / rows], 1)


class Twice(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.normalize = Normalize()

    def forward(self, image, flow):
        return self.normalize(self.normalize(image, flow), flow)


torch.manual_seed(0)
args = (torch.rand(1, 2, 16, 16), torch.rand(1, 2, 16, 16))
torch.onnx.export(Twice(), args, "twice.onnx", opset_version=16, export_modules_as_functions={Normalize}, dynamo=False)
kinds = [node.op_type for node in onnx.load("twice.onnx").graph.node if node.domain]
assert kinds == ["Normalize", "Normalize"], kinds
