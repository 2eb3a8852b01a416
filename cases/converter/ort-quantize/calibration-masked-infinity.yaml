title: An infinity in a calibrated tensor spoils its scale, although the model masks it out
notes: >-
  Met by T5, whose position buckets take the logarithm of a distance that may be 0, and pick another value there.
  calibration-masked-nan is about a NaN, which calibration now skips.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[3] x) => (float[3] y) <float half = {0.5}, float one = {1}> {
      log = Log (x)
      far = Mul (log, half)
      near = Less (x, one)
      y = Where (near, x, far)
    }
inputs:
  x: {shape: [3], data: [0, 2, 8]}
backends: [ort-quantize: {mode: static, tolerance: {atol: 0.04}}]
bugs:
  - first_seen: 1.30.0
    symptom: {kind: value, got: {y: [0, -.inf, -.inf]}}
