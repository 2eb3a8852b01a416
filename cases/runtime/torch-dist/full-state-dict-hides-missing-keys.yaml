title: set_model_state_dict with full_state_dict reports no missing keys
source: https://github.com/pytorch/pytorch/issues/153350
model:
  dist: |
    import torch
    from torch import nn
    from torch.distributed.checkpoint.state_dict import StateDictOptions, set_model_state_dict

    def main(x):
        layer = nn.ParameterList([row.clone() for row in x])
        options = StateDictOptions(full_state_dict=True, strict=False)
        return torch.tensor(len(set_model_state_dict(layer, {"0": x[1]}, options=options).missing_keys))

    def reference(rank, x):
        layer = nn.ParameterList([row.clone() for row in x])
        return torch.tensor(len(layer.load_state_dict({"0": x[1]}, strict=False).missing_keys))
inputs:
  x: [[1.0, 2.0], [10.0, 20.0]]
expect:
  "0": 1
  "1": 1
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": 0, "1": 0}}
