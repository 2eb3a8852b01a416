title: LayerNormalization returns NaN when the mean is large and the variance small
source:
  - https://github.com/microsoft/onnxruntime/issues/28463
  - https://github.com/microsoft/onnxruntime/pull/28743
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,4] x) => (float[1,4] y) <float[4] s = {1,1,1,1}> {
      y = LayerNormalization (x, s)
    }
inputs:
  x: [40000, 40001, 40002, 40003]
expect:
  y: [-1.3416355, -0.44721183, 0.44721183, 1.3416355]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.27.0
    symptom: {kind: value, got: {y: [.nan, .nan, .nan, .nan]}}
