title: Folding a batch norm into a grouped transposed convolution gives a weight of the wrong shape
source: https://github.com/pytorch/pytorch/issues/180995
notes: >-
  FuseBatchNormPass hands the weight to PyTorch's fuse_conv_bn_weights, which broadcasts the scale along the second
  axis, and that holds the channels of one group only. The source reports that helper, as reached from fuse_fx.
  optimizer/onnxscript/grouped-deconv-bn is the same mistake in another project.
model:
  torch: |
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.conv = nn.ConvTranspose2d(2, 2, 1, groups=2, bias=False)
            nn.init.ones_(self.conv.weight)
            self.norm = nn.BatchNorm2d(2, eps=1.0)
            self.norm.running_var.fill_(3)  # it halves

        def forward(self, x):
            return self.norm(self.conv(x))
inputs:
  x: [[[[0.0, 1.0]], [[2.0, 3.0]]]]
expect:
  "0": [[[[0.0, 0.5]], [[1.0, 1.5]]]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    symptom:
      kind: error
      stage: convert
      message: expected bias to be 1-dimensional with 4 elements
