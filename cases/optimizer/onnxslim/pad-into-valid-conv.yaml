title: A Pad folded into a Conv with auto_pad VALID leaves it with both pads and auto_pad
source: https://github.com/inisis/OnnxSlim/pull/268
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,3] x) => (float[1,1,3] y) <int64[6] p = {0,0,1, 0,0,1}, float[1,1,3] w = {1, 10, 100}> {
      t = Pad <mode = "constant"> (x, p)
      y = Conv <auto_pad = "VALID"> (t, w)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [210, 321, 32]
backends: [onnxslim]
bugs:
  - introduced: 0.1.74
    fixed: 0.1.83
    symptom:
      kind: error
      stage: run
      message: 'both ''auto_pad'' and ''pads'''
