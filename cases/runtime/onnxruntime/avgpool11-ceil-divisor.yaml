title: AveragePool before opset 19 divides an overhanging ceil-mode window by the full kernel size
source: https://github.com/microsoft/onnxruntime/pull/29629
notes: The last window holds two elements and no padding, so its divisor is 2.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 11]>
    g (float[1,1,4] x) => (float[1,1,2] y) {
      y = AveragePool <kernel_shape = [3], strides = [2], ceil_mode = 1, count_include_pad = 1> (x)
    }
inputs:
  x: [3, 6, 12, 24]
expect:
  y: [7, 18]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.29.0
    symptom: {kind: value, got: {y: [7, 12]}}
