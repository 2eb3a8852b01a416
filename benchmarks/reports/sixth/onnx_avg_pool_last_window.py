import onnxruntime
import torch
import torch.nn as nn

image = torch.rand(1, 2, 2, 2)
opset = 10


class Pool(nn.Module):
    def __init__(self):
        super().__init__()
        self.pool = nn.AvgPool2d(kernel_size=(3, 3), stride=(3, 3), padding=(1, 1), ceil_mode=True)

    def forward(self, t):
        return self.pool(t)


net = Pool()
by_torch = net(image)

path = "pool.onnx"
torch.onnx.export(
    model=net,
    args=image,
    f=path,
    opset_version=opset,
    input_names=["image"],
    output_names=["pooled"],
    dynamo=False,
)

runner = onnxruntime.InferenceSession(path)
print("torch gives", by_torch.shape)
print("the ONNX file declares", runner.get_outputs()[0].shape)
