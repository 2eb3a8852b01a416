import onnx
import onnx.checker
import onnxruntime as ort
import torch


class Bounded(torch.nn.Module):
    @torch.no_grad()
    def forward(self, t):
        positive = torch.relu(t)
        return torch.clip(positive, -2, 2)


net = Bounded()
example = (torch.randn((3, 2, 1, 2), dtype=torch.float64),)
wanted = ["out"]
torch.onnx.export(
    net,
    example,
    "bounded.onnx",
    verbose=False,
    input_names=["t"],
    output_names=wanted,
    opset_version=14,
    dynamo=False,
)

proto = onnx.load("bounded.onnx")
onnx.checker.check_model(proto, full_check=True)
runner = ort.InferenceSession(proto.SerializeToString())
result = runner.run(wanted, {"t": example[0].numpy()})
