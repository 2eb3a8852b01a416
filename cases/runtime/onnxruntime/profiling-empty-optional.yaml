title: With profiling on, a node that reads an empty optional kills the process
source: https://github.com/microsoft/onnxruntime/issues/22890
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2] x) => (float[2] y) {
      o = Optional <type = float[2]> ()
      h = OptionalHasElement (o)
      y = If (h) <then_branch = a () => (float[2] p) { p = OptionalGetElement (o) },
                  else_branch = b () => (float[2] q) { q = Neg (x) }>
    }
inputs:
  x: [1, -2]
expect:
  y: [-1, 2]
backends:
  - onnxruntime: {profile: true}
bugs:
  - first_seen: 1.15.0
    fixed: 1.21.0
    symptom: {kind: crash, stage: run, message: SIGSEGV, library: onnxruntime_pybind11_state}
