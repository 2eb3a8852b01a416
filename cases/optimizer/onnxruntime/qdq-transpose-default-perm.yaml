title: A Transpose with no perm after a per-axis DequantizeLinear kills the process
notes: >-
  Hunted from optimizer/onnxruntime/qlinearconv-input-channel-scales. No report was found. Pull request 32649
  changes the function that reads `perm`, MakeQDQNodeUnit, and may be the fix.
tags: [hunted, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g () => (float[1,2,1] y) <uint8[1,2,1] w = {1, 2}, float[2] s = {1, 2}, uint8[2] z = {0, 0}> {
      d = DequantizeLinear (w, s, z)
      y = Transpose (d)
    }
expect:
  y: [1, 4]
backends: [onnxruntime]
bugs:
  - introduced: 1.17.0
    fixed: 1.31.0
    symptom:
      kind: crash
      stage: build
      message: '_M_is_engaged'
