title: The TorchScript-based exporter makes index_add overwrite at a repeated index
source: https://github.com/pytorch/pytorch/issues/111159
notes: >-
  A stated limit: this exporter warns at each index_add that a repeated index makes the model incorrect. The model must
  be traced with the first call, whose indices are distinct; the second call shows the bug.
tags: [not-a-bug]
model:
  torch: |
    def forward(x, index, source):
        return x.index_add(0, index, source)
calls:
  - inputs: {x: [0.0, 0.0, 0.0], index: [0, 1, 2], source: [1.0, 2.0, 3.0]}
    expect: {"0": [1.0, 2.0, 3.0]}
  - inputs: {x: [0.0, 0.0, 0.0], index: [1, 1, 2], source: [1.0, 2.0, 3.0]}
    expect: {"0": [0.0, 3.0, 3.0]}
backends:
  - torch-onnx: {dynamo: false, opset_version: 17}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, call: 2, got: {"0": [0, 2, 3]}}
