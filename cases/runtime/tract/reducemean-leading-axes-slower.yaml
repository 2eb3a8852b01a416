title: ReduceMean over several axes is eight times as slow
source:
  - https://github.com/sonos/tract/commit/c9368f9cbda75ced9ae6ce5c2a26604b4f5af2c0
  - https://github.com/sonos/tract/commit/f835b156ba3114f7d6e964ae6d47a68d424363d9
notes: >-
  A sum was taken one axis at a time, with a new view for each element of each step. The model takes the mean of each
  channel over a batch. Over all axes the ratio passes 100.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[4,8,28,28] x) => (float[1,8,1,1] y) {
      y = ReduceMean <axes = [0,2,3]> (x)
    }
inputs:
  x: {fill: normal}
cost: {than: 0.21.5, time: 1.5}
backends: [tract]
bugs:
  - introduced: 0.21.6
    fixed: 0.21.10
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 9}
