"""https://github.com/pytorch/pytorch/issues/153705"""

import torch
from torch.export import Dim


def fill_row(table, step, points, centres):
    row = step.item()
    table = table.clone()
    table[row, :] = (points[row, :] - centres).pow(2).sum(-1)
    return [table, step]


class PairwiseDistances(torch.nn.Module):
    def forward(self, points, centres):
        table = torch.zeros(points.shape[0], centres.shape[0])
        steps = torch.arange(points.shape[0])
        return torch.ops.higher_order.scan(fill_row, [table], [steps], [points, centres])[0]


points, centres = torch.rand(3, 4), torch.rand(5, 4)
model = PairwiseDistances()
torch.testing.assert_close(model(points, centres), torch.cdist(points, centres) ** 2)
print("eager is fine")

both_axes = {0: Dim.DYNAMIC, 1: Dim.DYNAMIC}
print(torch.export.export(model, (points, centres), dynamic_shapes=(both_axes, both_axes)))
