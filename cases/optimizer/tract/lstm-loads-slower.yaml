title: Optimizing a stack of LSTMs takes several times as long
source: https://github.com/sonos/tract/commit/ece7ad4f2a3efd17fdb557c105a739ac60cb00db
notes: >-
  That the source is the fix is inferred: it makes one operator of the cell, just before 0.23.2. The true ratio is about
  7, but the older release loads in less than the shortest time that is counted.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[8,1,8] x, float[1,32,8] w, float[1,32,8] r) => (float[8,1,8] y) <int64[1] axes = {1}> {
      o1 = LSTM <hidden_size = 8> (x, w, r)
      h1 = Squeeze (o1, axes)
      o2 = LSTM <hidden_size = 8> (h1, w, r)
      h2 = Squeeze (o2, axes)
      o3 = LSTM <hidden_size = 8> (h2, w, r)
      h3 = Squeeze (o3, axes)
      o4 = LSTM <hidden_size = 8> (h3, w, r)
      y = Squeeze (o4, axes)
    }
inputs:
  x: {fill: normal}
  w: {fill: normal}
  r: {fill: normal}
cost: {than: 0.19.15, load: 1.5}
backends: [tract]
bugs:
  - introduced: 0.20.3
    fixed: 0.23.2
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: load, times: 4}
