title: Folding SplitToSequence indexes a split input that was omitted
source: https://github.com/microsoft/onnxscript/pull/2550
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[3] x) => (float[1] y) <int64 i = {1}> {
      s = SplitToSequence (x)
      y = SequenceAt (s, i)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [2]
backends: [onnxscript]
bugs:
  - introduced: 0.2.5
    fixed: 0.5.0
    symptom:
      kind: error
      stage: optimize
      message: 'IndexError: tuple index out of range'
