title: A depthwise 5 by 5 Conv of a large image is several times as slow
source:
  - https://github.com/opencv/opencv/issues/23941
  - https://github.com/opencv/opencv/pull/23952
notes: >-
  The report has MediaPipe's palm detector. The ratio grows with the image: it is about 2 at 96 by 96, and there is no
  loss at 12 by 12.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,16,192,192] x) => (float[1,16,192,192] y) <int64[4] w_shape = {16, 1, 5, 5}> {
      w = ConstantOfShape <value = float[1] {0.04}> (w_shape)
      y = Conv <kernel_shape = [5,5], pads = [2,2,2,2], group = 16> (x, w)
    }
inputs:
  x: {fill: normal}
cost: {than: 4.7.0.72, time: 1.5}
backends: [opencv]
bugs:
  - introduced: 4.8.0.76
    fixed: 4.8.1.78
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 9.6}
