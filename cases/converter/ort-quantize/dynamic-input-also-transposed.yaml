title: Dynamic quantization fails where a MatMul's input also feeds a Transpose
source: https://github.com/microsoft/onnxruntime/issues/19997
tags: [architecture, quantization]
notes: >-
  The report's model was not at hand; this graph gives its exception on its release. The quantizer passes None, for a
  scale that is no initializer, to onnx's to_array. The two entries are this one fault, since onnx 1.17 words the
  exception differently. The weights differ in sign, since on x86 without VNNI the sum of two uint8-by-int8 products
  saturates at 16 bits. The report has APISR, a super-resolution model.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[1,2] x) => (float[1,1] y, float[2,1] column) <float[2,1] w = {-2, 4}> {
      y = MatMul (x, w)
      column = Transpose (x)
    }
inputs:
  x: [1, 3]
expect:
  y: [10]
  column: [1, 3]
backends:
  - ort-quantize: {mode: dynamic, tolerance: {rtol: 0.03}}
bugs:
  - introduced: 1.17.0
    last_seen: 1.19.2
    fixed: 1.21.0
    symptom: {kind: error, stage: convert, message: "'NoneType' object has no attribute 'HasField'"}
  - introduced: 1.17.0
    fixed: 1.21.0
    requires: ["onnx==1.17.0"]
    symptom: {kind: error, stage: convert, message: "'NoneType' object has no attribute 'data_type'"}
