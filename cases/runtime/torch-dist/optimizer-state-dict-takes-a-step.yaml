title: get_optimizer_state_dict advances Adam's step count, which changes the first update
source: https://github.com/pytorch/pytorch/issues/164929
model:
  dist: |
    import torch
    from torch import nn
    from torch.distributed.checkpoint.state_dict import get_optimizer_state_dict

    def step(x, look):
        layer = nn.ParameterList([x.clone()])
        optimizer = torch.optim.Adam(layer.parameters(), lr=1.0)
        look(layer, optimizer)
        layer[0].sum().backward()
        optimizer.step()
        return layer[0].detach()

    def main(x):
        return step(x, get_optimizer_state_dict)

    def reference(rank, x):
        return step(x, lambda layer, optimizer: optimizer.state_dict())
inputs:
  x: [3.0, 5.0]
expect:
  "0": [2.0, 4.0]
  "1": [2.0, 4.0]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [2.255863, 4.255863], "1": [2.255863, 4.255863]}}
