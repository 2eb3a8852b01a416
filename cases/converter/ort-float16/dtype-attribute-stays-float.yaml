title: EyeLike's dtype attribute is left at float32, while its output is declared float16
source: https://github.com/microsoft/onnxruntime/pull/17321
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,2] x) => (float[2,2] y) {
      e = EyeLike <dtype = 1> (x)
      y = Add (x, e)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [2, 2, 3, 5]
backends:
  - ort-float16: {keep_io_types: true}
bugs:
  - fixed: 1.16.2
    symptom: {kind: invalid-model, message: 'EyeLike.*elem type differs'}
