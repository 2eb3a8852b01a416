title: The QuantizeLinear that the transpose optimizer inserts after an int8 DQ with no zero point gives uint8
source: https://github.com/microsoft/onnxruntime/pull/29192
notes: >-
  qdq-propagation-int8-no-zp is the same oversight in another pass, with a fix of its own. qgemm-per-axis-no-zero-point
  is a fault of the Gemm fusion.
tags: [quantization]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21]>
    g (int8[1,2] x, float[2,2] b) => (float[2,2] y) <float s = {1}> {
      d = DequantizeLinear (x, s)
      t = Transpose <perm = [1,0]> (b)
      m = Add (t, d)
      y = Transpose <perm = [1,0]> (m)
    }
inputs:
  x: [-1, 2]
  b: [1, 2, 3, 4]
expect:
  y: [0, 1, 5, 6]
backends: [onnxruntime]
bugs:
  - first_seen: 1.18.0
    fixed: 1.28.0
    symptom: {kind: error, stage: build, message: 'tensor\(int8\)\) of output arg \(QuantizeLinear_out0\)'}
