import onnxruntime
import torch

torch.manual_seed(0)
net = torch.nn.Sequential(torch.nn.AvgPool2d(kernel_size=3, stride=3, padding=1, ceil_mode=True))
image = torch.rand(1, 3, 2, 2)

torch.onnx.export(
    net, image, "pool.onnx", opset_version=10, input_names=["image"], output_names=["pooled"], dynamo=False
)
session = onnxruntime.InferenceSession("pool.onnx")
print("torch output shape:", list(net(image).shape))
print("onnx output shape: ", session.get_outputs()[0].shape)
