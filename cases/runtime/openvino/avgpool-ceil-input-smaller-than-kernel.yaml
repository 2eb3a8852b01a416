title: AveragePool in ceil mode refuses an input that is smaller than its kernel
source: https://github.com/openvinotoolkit/openvino/issues/21067
notes: >-
  Met by ResNeSt on an image of 16 by 16 or less, in the pooling of a shortcut. The specification's output size is
  ceil((1 - 2) / 2 + 1) = 1. The report is about a PyTorch model and is closed; a model read from ONNX still shows it.
  In avgpool-ceil-window-in-padding the size is worked out wrongly; here a check that ignores ceil mode comes before that.
tags: [architecture]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 19]>
    g (float[1,2,1] x) => (float[1,2,1] y) {
      y = AveragePool <kernel_shape = [2], strides = [2], ceil_mode = 1> (x)
    }
inputs:
  x: [3, -5]
expect:
  y: [3, -5]
backends: [openvino]
bugs:
  - first_seen: 2023.0.0
    symptom:
      kind: error
      stage: load
      message: 'Kernel after dilation has size \(dim: 2\) larger than the data shape after padding \(dim: 1\)'
