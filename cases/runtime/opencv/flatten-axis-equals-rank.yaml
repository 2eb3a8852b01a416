title: Flatten refuses an axis that equals the rank
source: https://github.com/opencv/opencv/pull/28816
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] x) => (float[4,1] y) {
      y = Flatten <axis = 2> (x)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [1, 2, 3, 4]
backends: [opencv]
bugs:
  - fixed: 4.14.0.94
    symptom: {kind: error, stage: load, message: 'axis >= -dims && axis < dims'}
