title: The copy of a DequantizeLinear that is made for its second consumer has no axis attribute
source: https://github.com/microsoft/onnxruntime/issues/17718
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,3] x) => (float[2,3] y) <uint8[2,3] w = {1,1,1,1,1,1}, float[2] s = {1,2}, uint8[2] z = {0,0}> {
      d = DequantizeLinear <axis = 0> (w, s, z)
      a = Add (x, d)
      y = Mul (a, d)
    }
inputs:
  x: {shape: [2, 3], data: [1, 2, 3, 4, 5, 6]}
expect:
  y: [2, 3, 4, 12, 14, 16]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.17.0
    symptom: {kind: error, stage: run, message: 'duplicated.*scale must be 1D tensor with size 3'}
