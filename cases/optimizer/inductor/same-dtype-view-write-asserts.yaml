title: A write to an input through a view of its own dtype fails AOTAutograd's check for a functional graph
source: https://github.com/pytorch/pytorch/issues/136064
model:
  torch: |
    def forward(x, new):
        x.view(x.dtype).copy_(new)
        return x + 1
inputs:
  x: [1.0, 2.0]
  new: [5.0, 7.0]
expect:
  "0": [6.0, 8.0]
inputs_after:
  x: [5.0, 7.0]
backends:
  - inductor: {backend: aot_eager}
bugs:
  - last_seen: 2.5.1
    fixed: 2.12.1
    python: "3.9"
    symptom: {kind: error, message: 'n=copy_, n\.args\[0\]=view'}
