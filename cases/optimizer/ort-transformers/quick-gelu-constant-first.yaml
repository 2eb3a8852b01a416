title: The QuickGelu fusion raises an AttributeError unless the factor inside the Sigmoid is the second operand
source: https://github.com/microsoft/onnxruntime/issues/23086
notes: >-
  It asks for the value of the second operand, and does not check that there is one. So any gate of the form x *
  Sigmoid(a * b) stops the optimizer. The report is closed, but the code is unchanged. OLMo 2 meets it after dynamic
  quantization, which puts a Mul by the scales before each SiLU.
tags: [architecture, transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] x) => (float[2] y) <float alpha = {1.702}> {
      scaled = Mul (alpha, x)
      gate = Sigmoid (scaled)
      y = Mul (x, gate)
    }
inputs:
  x: [0, 2]
expect:
  y: [0, 1.93566]
backends: [ort-transformers]
bugs:
  - first_seen: 1.20.0
    symptom:
      kind: error
      stage: optimize
      message: '''NoneType'' object has no attribute ''item'''
