title: A Pad whose constant value is left out as an empty name is rejected for its number of inputs
source: https://github.com/sonos/tract/commit/862cff766
notes: >-
  Met by Swin, Faster R-CNN, RetinaNet and the wav2vec2 Conformer: it is how the TorchScript exporter writes `pad(x,
  widths)`.
tags: [architecture]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] x) => (float[3] y) <int64[2] pads = {0, 1}> {
      y = Pad (x, pads, "")
    }
inputs:
  x: {shape: [2], data: [-2, 1]}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.23.0
    symptom:
      kind: error
      stage: analyse
      message: Wrong input number\. Rules expect [\d, ]*, node has [\d, ]*\.
