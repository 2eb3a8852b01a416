title: Propagation past Reshape inserts a QuantizeLinear with an int32 zero point, which is illegal
source: https://github.com/microsoft/onnxruntime/issues/25001
tags: [quantization]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int32[4] q) => (float[2,2] y) <float s = {0.5}, int32 z = {0}, int64[2] sh = {2, 2}> {
      d = DequantizeLinear (q, s, z)
      y = Reshape (d, sh)
    }
inputs:
  q: [-100, -3, 0, 50]
expect:
  y: [-50, -1.5, 0, 25]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom:
      kind: error
      stage: build
      message: 'tensor\(int32\)'' of input parameter .* \(QuantizeLinear\)'
