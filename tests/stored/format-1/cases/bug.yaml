title: Pad folded into AveragePool leaves the zeros out of the divisor
source: https://github.com/microsoft/onnxruntime/issues/22177
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[1,1,2] x) => (float[1,1,3] y) <int64[6] pads = {0,0,1, 0,0,1}> {
      padded = Pad (x, pads)
      y = AveragePool <kernel_shape = [2]> (padded)
    }
inputs:
  x: [2, 4]
expect:
  y: [1, 3, 2]
backends: [onnxruntime]
bugs:
  - introduced: 1.20.0
    fixed: 1.21.0
    symptom: {kind: value}
