import torch
from torch import nn
from torch.ao import quantization

torch.manual_seed(0)
net = nn.Sequential(quantization.QuantStub(), nn.Linear(4, 8), nn.ReLU(), quantization.DeQuantStub()).eval()
net.qconfig = quantization.get_default_qconfig("x86")
x = torch.randn(1, 1, 4)

observed = quantization.prepare(net)
observed(x)
int8 = quantization.convert(observed)
print(int8(x))

print(torch.export.export(int8, (x,)))
