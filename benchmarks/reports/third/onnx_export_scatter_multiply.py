# https://github.com/pytorch/pytorch/issues/86684, red on torch 2.13.0
# The TorchScript ONNX exporter fails an internal assertion on scatter_ with reduce="multiply".
import io

import torch


class GroupMean(torch.nn.Module):
    def forward(self, features, groups, weights):
        groups = groups.unsqueeze(-1).expand_as(features)
        totals = torch.zeros_like(features).scatter_add_(1, groups, features)
        return totals.scatter_(1, groups, weights, reduce="multiply")


if __name__ == "__main__":
    features = torch.arange(8.0).reshape(1, 4, 2)
    groups = torch.tensor([[0, 0, 1, 2]])
    weights = torch.full((1, 4, 2), 0.5)

    module = GroupMean().eval()
    print("pytorch gives", module(features, groups, weights))

    target = io.BytesIO()
    torch.onnx.export(module, (features, groups, weights), target, opset_version=16, dynamo=False)
    print("exported", target.tell(), "bytes")
