title: A model that is an nn.Sequential of a convolution and a batch norm aborts the lowering
source: https://github.com/pytorch/executorch/pull/21542
notes: >-
  The folded weight is named after the parameter `0.weight`. FX renames a node that starts with a digit, and the pass
  looks for the old name.
model:
  torch: |
    from torch import nn

    def Model():
        model = nn.Sequential(nn.Conv2d(1, 1, 1, bias=False), nn.BatchNorm2d(1, eps=1.0))
        nn.init.ones_(model[0].weight)
        model[1].running_var.fill_(3)  # it halves
        return model
inputs:
  input: [[[[0.0, 1.0]]]]
expect:
  "0": [[[[0.0, 0.5]]]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    fixed: 1.5.0
    symptom:
      kind: error
      stage: convert
      message: '''0_weight_fused_bn'' is not in list'
