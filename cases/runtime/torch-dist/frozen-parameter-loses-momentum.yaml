title: set_optimizer_state_dict drops the saved state of a parameter that is frozen at the time
source: https://github.com/pytorch/pytorch/issues/192202
model:
  dist: |
    import torch
    from torch import nn
    from torch.distributed.checkpoint.state_dict import get_optimizer_state_dict, set_optimizer_state_dict

    def main(x):
        layer = nn.ParameterList([row.clone() for row in x])
        optimizer = torch.optim.SGD(layer.parameters(), lr=1.0, momentum=0.5)
        sum(layer).sum().backward()
        optimizer.step()
        saved = get_optimizer_state_dict(layer, optimizer)
        layer[0].requires_grad_(False)
        set_optimizer_state_dict(layer, optimizer, saved)
        layer[0].requires_grad_(True)
        optimizer.step()
        return torch.stack(list(layer)).detach()

    def reference(rank, x):
        return x - 1 - 1.5  # the gradient is 1 in both steps
inputs:
  x: [[1.0, 2.0], [10.0, 20.0]]
expect:
  "0": [[-1.5, -0.5], [7.5, 17.5]]
  "1": [[-1.5, -0.5], [7.5, 17.5]]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [[-1.0, 0.0], [7.5, 17.5]], "1": [[-1.0, 0.0], [7.5, 17.5]]}}
