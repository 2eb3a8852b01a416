title: A float16 Gemm with a bias is promoted to float32 and then rejected
source: https://github.com/sonos/tract/commit/39adf182d
notes: >-
  The source is a fix on a branch, which no release has. RoBERTa meets it in its pooler after onnxruntime's conversion to
  float16: a bias is enough, with alpha and beta of 1.
tags: [architecture]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float16[2,3] a, float16[3,2] b, float16[2] c) => (float16[2,2] y)
    {
      y = Gemm <alpha = 0.5, beta = 2.0> (a, b, c)
    }
inputs:
  a: [-2.75, -1, 0.75, 2.5, -1.5, 0.25]
  b: [-2.75, -1, 0.75, 2.5, -1.5, 0.25]
  c: [-2.75, -1]
expect:
  y: [-2.656, -1.781, -9.69, -5.094]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom:
      kind: error
      stage: declutter
      message: 'expected 2,2,F16 got 2,2,F32'
