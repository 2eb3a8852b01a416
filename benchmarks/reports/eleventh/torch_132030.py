"""https://github.com/pytorch/pytorch/issues/132030"""

import io

import torch


class OnlyWhenExporting(torch.nn.Module):
    def forward(self, features):
        exporting = torch.onnx.is_in_onnx_export()
        return features * exporting


torch.onnx.export(OnlyWhenExporting().eval(), (torch.tensor([[0.5, 1.5, 2.5]]),), io.BytesIO(), dynamo=False)
