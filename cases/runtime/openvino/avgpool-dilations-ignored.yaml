title: AveragePool ignores `dilations`
source: [https://github.com/openvinotoolkit/openvino/issues/20553, https://github.com/openvinotoolkit/openvino/pull/30842]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,1,1,4] x) => (float[1,1,1,k] y) {
      y = AveragePool <kernel_shape = [1, 2], dilations = [1, 2]> (x)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: {shape: [1, 1, 1, 2], data: [2, 3]}
backends: [openvino]
bugs:
  - fixed: 2025.3.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 1, 3], data: [1.5, 2.5, 3.5]}}}
