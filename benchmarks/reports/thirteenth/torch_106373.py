"""https://github.com/pytorch/pytorch/issues/106373"""

import io

import torch
import torch.nn as nn


class SegmentMax(nn.Module):
    def forward(self, values, segment):
        out = values.new_zeros(3)
        return out.scatter_reduce(0, segment, values, reduce="amax", include_self=False)


def main():
    model = SegmentMax().eval()
    values = torch.tensor([-1.0, -4.0, 2.0, 5.0, -3.0])
    segment = torch.tensor([0, 0, 1, 1, 2])
    print("pytorch:", model(values, segment))

    torch.onnx.export(model, (values, segment), io.BytesIO(), opset_version=18, dynamo=False)
    print("export ok")


if __name__ == "__main__":
    main()
