"""https://github.com/pytorch/pytorch/issues/101535"""

import tempfile

import torch


class MergeTokens(torch.nn.Module):
    def forward(self, kept, merged, target):
        index = target.expand(-1, -1, merged.shape[-1])
        return kept.scatter_reduce(-2, index, merged, reduce="mean")


inputs = (torch.randn(1, 4, 8), torch.randn(1, 3, 8), torch.tensor([[[0], [2], [2]]]))
print(MergeTokens()(*inputs).shape)  # fine

with tempfile.TemporaryDirectory() as folder:
    torch.onnx.export(MergeTokens(), inputs, f"{folder}/merge.onnx", opset_version=15, dynamo=False)
