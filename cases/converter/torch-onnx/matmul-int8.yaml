title: A matmul of int8 is exported as MatMul, which does not take int8
tags: [cross-run, unreported, not-a-bug]
notes: >-
  A missing feature: ONNX has no int8 MatMul, and the signature of onnxscript's aten_matmul leaves int8 out. No report
  was found. The export reports success, and the model does not load.
model:
  torch: |
    def forward(a, b):
        return a @ b
inputs:
  a: {dtype: int8, data: [[1, 2]]}
  b: {dtype: int8, data: [[3], [4]]}
expect:
  "0": {dtype: int8, data: [[11]]}
backends: [torch-onnx]
bugs:
  - package: onnxscript
    symptom:
      kind: invalid-model
      stage: check
      message: 'MatMul.*unsupported type: tensor\(int8\)'
