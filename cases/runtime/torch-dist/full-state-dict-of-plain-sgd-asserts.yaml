title: Loading the full state dict of SGD without momentum fails an assertion
notes: >-
  No public report was found. torch/distributed/checkpoint/state_dict.py takes the device from the tensors of the
  state, and this optimizer has none.
tags: [unreported]
model:
  dist: |
    import torch
    from torch import nn
    from torch.distributed.checkpoint.state_dict import StateDictOptions, get_optimizer_state_dict, set_optimizer_state_dict

    def main(x):
        layer = nn.ParameterList([x.clone()])
        options = StateDictOptions(full_state_dict=True)
        saved = get_optimizer_state_dict(layer, torch.optim.SGD(layer.parameters(), lr=2.0), options=options)
        optimizer = torch.optim.SGD(layer.parameters(), lr=1.0)
        set_optimizer_state_dict(layer, optimizer, saved, options=options)
        layer[0].sum().backward()
        optimizer.step()
        return layer[0].detach()

    def reference(rank, x):
        return x - 2
inputs:
  x: [3.0, 5.0]
expect:
  "0": [1.0, 3.0]
  "1": [1.0, 3.0]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: run, message: 'Expected device to be set'}
