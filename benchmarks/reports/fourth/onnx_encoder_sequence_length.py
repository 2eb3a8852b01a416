import onnxruntime
import torch
from torch import nn


class Encoder(nn.Module):
    def __init__(self, width=100):
        super().__init__()
        self.transformer = nn.Transformer(width, nhead=2, num_encoder_layers=1, num_decoder_layers=1, dropout=0.0)

    def forward(self, src):
        return self.transformer.encoder(src)


torch.manual_seed(0)
net = Encoder().eval()
short, long = torch.rand(5, 1, 100), torch.rand(9, 1, 100)
print("torch:", net(short).shape, net(long).shape)

torch.onnx.export(
    net,
    (short,),
    "encoder.onnx",
    input_names=["src"],
    output_names=["memory"],
    dynamic_axes={"src": {0: "length"}, "memory": {0: "length"}},
    dynamo=False,
)

session = onnxruntime.InferenceSession("encoder.onnx", providers=["CPUExecutionProvider"])
for sample in (short, long):
    print("onnx:", session.run(None, {"src": sample.numpy()})[0].shape)
