title: set_model_state_dict refuses the keys of get_model_state_dict for a DDP model that holds one layer twice
notes: >-
  No public report was found. torch/distributed/checkpoint/state_dict.py visits a module once, so its second name
  never gets the prefix of the wrapper.
tags: [unreported]
model:
  dist: |
    from torch import nn
    from torch.distributed.checkpoint.state_dict import get_model_state_dict, set_model_state_dict
    from torch.nn.parallel import DistributedDataParallel

    def main(x):
        layer = nn.Linear(2, 2, bias=False, device=x.device)
        ddp = DistributedDataParallel(nn.Sequential(layer, layer))
        saved = {key: x for key in get_model_state_dict(ddp)}
        set_model_state_dict(ddp, saved)
        return layer.weight.detach()

    def reference(rank, x):
        return x
inputs:
  x: [[1.0, 2.0], [10.0, 20.0]]
expect:
  "0": [[1.0, 2.0], [10.0, 20.0]]
  "1": [[1.0, 2.0], [10.0, 20.0]]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: run, message: 'Missing key\(s\) in state_dict: .module\.1\.weight'}
