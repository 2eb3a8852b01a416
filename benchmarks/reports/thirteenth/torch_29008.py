"""https://github.com/pytorch/pytorch/issues/29008"""

import torch


class AddAtRows(torch.nn.Module):
    def forward(self, grid, delta):
        rows = torch.tensor([2, 1, 3])
        grid[..., rows, 2:4] += delta
        return grid


grid = torch.randn(3, 4, 5, 6, 7)
delta = torch.randn(3, 1, 1, 3, 2)

graph, _ = torch.jit._get_trace_graph(AddAtRows(), (grid.clone(), delta), _force_outplace=True)
print(graph)
kinds = [node.kind() for node in graph.nodes()]
assert any("index_put" in kind for kind in kinds), f"the update is missing from the trace: {kinds}"
