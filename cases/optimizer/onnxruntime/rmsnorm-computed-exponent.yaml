title: The RMS norm fusion throws when Pow's exponent is the output of another node
source:
  - https://github.com/microsoft/onnxruntime/pull/29196
  - https://github.com/microsoft/onnxruntime/pull/28959
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,2] x, float k) => (float[1,2] y) <float eps = {1}, float[2] s = {1,2}> {
      two = Abs (k)
      p = Pow (x, two)
      m = ReduceMean <axes = [-1]> (p)
      e = Add (m, eps)
      r = Sqrt (e)
      n = Div (x, r)
      y = Mul (n, s)
    }
inputs:
  x: [4, 0]
  k: 2
expect:
  y: [1.3333334, 0]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.28.0
    symptom:
      kind: error
      stage: build
      message: 'index by a name which does not exist: ?two'
