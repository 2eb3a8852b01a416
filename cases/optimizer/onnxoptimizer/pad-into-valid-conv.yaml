title: A Pad folded into a Conv with auto_pad VALID leaves it with both pads and auto_pad
source: https://github.com/onnx/optimizer/pull/251
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,3] x) => (float[1,1,3] y) <int64[6] p = {0,0,1, 0,0,1}, float[1,1,3] w = {1, 10, 100}> {
      t = Pad (x, p)
      y = Conv <auto_pad = "VALID"> (t, w)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [210, 321, 32]
backends:
  - onnxoptimizer: {passes: [fuse_pad_into_conv]}
  - onnxsim
bugs:
  - target: onnxoptimizer
    fixed: 0.4.2
    symptom:
      kind: error
      stage: run
      message: 'both ''auto_pad'' and ''pads'''
  - target: onnxsim
    introduced: 0.4.1
    last_seen: 0.5.0
    fixed: 0.6.2
    symptom:
      kind: error
      stage: run
      message: 'both ''auto_pad'' and ''pads'''
