title: ReduceMax over an axis of size 0 throws instead of giving minus infinity
source: https://github.com/microsoft/onnxruntime/pull/21897
notes: Release 1.17 gave empty reductions their identity (reducesum-empty-axis), but not this one.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[n,2] x) => (float[?,?] y) {
      y = ReduceMax <axes = [0]> (x)
    }
inputs:
  x: {shape: [0, 2], data: []}
expect:
  y: {shape: [1, 2], data: [-inf, -inf]}
backends: [onnxruntime]
bugs:
  - introduced: 1.17.0
    fixed: 1.21.0
    symptom: {kind: error, stage: run, message: 'running ReduceMax node.*Status Message:\s*$'}
