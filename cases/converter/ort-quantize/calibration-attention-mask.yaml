title: An attention mask of minus infinity gives the scores an infinite scale, and the weights become 0
notes: >-
  Met by DistilBERT, Phi-3 and Qwen2-MoE from the TorchScript exporter. It is the bug of calibration-masked-infinity.
tags: [architecture, quantization, variant, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,3] scores, bool[1,3] keep) => (float[1,3] y) <float seen = {0}, float hidden = {-inf}> {
      mask = Where (keep, seen, hidden)
      masked = Add (scores, mask)
      y = Softmax (masked)
    }
inputs:
  scores: [1, 3, 2]
  keep: [true, true, false]
backends: [ort-quantize: {mode: static, tolerance: {atol: 0.1}}]
bugs:
  - first_seen: 1.31.1
    symptom: {kind: value, got: {y: [0, 0, 0]}}
