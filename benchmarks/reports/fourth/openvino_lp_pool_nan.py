import numpy as np
import openvino as ov
import torch


class Pool(torch.nn.Module):
    def forward(self, x):
        return torch.nn.functional.lp_pool2d(x, norm_type=1.5, kernel_size=2)


torch.manual_seed(0)
x = torch.randn(1, 3, 7, 7)
net = Pool().eval()

ov.save_model(ov.convert_model(net, example_input=x), "pool.xml", compress_to_fp16=False)
core = ov.Core()
compiled = core.compile_model(core.read_model("pool.xml"), "CPU")
result = compiled(x.numpy())[compiled.output(0)]
np.testing.assert_allclose(result, net(x).numpy(), rtol=1e-3, atol=1e-3)
