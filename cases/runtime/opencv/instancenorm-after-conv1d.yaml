title: An InstanceNormalization after a one-dimensional Conv is given a blocked layout that it refuses
notes: >-
  Met by wav2vec2 and its Conformer, in the first layer of the feature encoder. The operator runs by itself, and the
  layout is OpenCV's own choice.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,1,3] x) => (float[1,2,3] y) <float[2,1,1] w = {1, -2}, float[2] scale = {1, 2}, float[2] bias = {0, 1}> {
      t = Conv <kernel_shape = [1]> (x, w)
      y = InstanceNormalization (t, scale, bias)
    }
inputs:
  x: {shape: [1, 1, 3], data: [-2, 1, 4]}
backends: [opencv]
bugs:
  - first_seen: 5.0.0.93
    symptom:
      kind: error
      stage: run
      message: in function 'virtual bool cv::dnn::InstanceNormLayerImpl::getMemoryShapes\(const std::vector<cv::MatShape
