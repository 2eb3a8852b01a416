title: Inference crashes on a MaxUnpool whose indices have an unknown rank
source: https://github.com/onnx/onnx/pull/7997
notes: onnxruntime carries a copy of this inference, and runs it when it loads a model.
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,1,1] x, int64[1] flat, int64[k] shape) => (float[1,1,2] y) {
      at = Reshape (flat, shape)
      y = MaxUnpool <kernel_shape = [2], strides = [2]> (x, at)
    }
inputs:
  x: [7]
  flat: [1]
  shape: {shape: [3], data: [1, 1, 1]}
expect:
  y: [0, 7]
backends: [onnx-infer, onnxruntime]
bugs:
  - target: onnx-infer
    first_seen: 1.13.0
    fixed: 1.22.0
    symptom: {kind: crash, stage: analyse, message: SIGSEGV, library: onnx_cpp2py_export}
  - target: onnxruntime
    first_seen: 1.15.0
    fixed: 1.28.0
    symptom: {kind: crash, stage: build, message: SIGSEGV, library: onnxruntime_pybind11_state}
