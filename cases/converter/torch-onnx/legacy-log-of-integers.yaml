title: The TorchScript-based exporter gives integers to Log, which is invalid
notes: PyTorch promotes them to float32. Buckets of relative positions take the logarithm of a distance.
tags: [unreported]
model:
  torch: |
    def forward(distance):
        return distance.log()
inputs:
  distance: [1, 4]
expect:
  "0": [0.0, 1.386294]
backends:
  - torch-onnx: {dynamo: false, opset_version: 17}
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Log.*unsupported type: tensor\(int64\)'
