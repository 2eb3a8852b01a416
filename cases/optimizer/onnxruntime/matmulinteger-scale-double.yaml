title: A MatMulInteger that is scaled in double is fused to an op that takes no double scales
tags: [hunted, quantization, unreported]
notes: >-
  Hunted from optimizer/rewrites/integer-matmul-scaled. The fusion does not look at the type that the Cast gives. No
  report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (uint8[1,2] x, double s) => (double[1,1] y) <uint8[2,1] w = {3,4}, double t = {0.5}> {
      p = MatMulInteger (x, w)
      c = Cast <to = 11> (p)
      both = Mul (s, t)
      y = Mul (c, both)
    }
inputs:
  x: [1, 2]
  s: 4
expect:
  y: [22]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom:
      kind: error
      stage: build
      message: 'This is an invalid model\. Type Error: Type ''tensor\(double\)'' of input parameter \(\S*\) of operator
        \(MatMulIntegerToFloat'
