title: Loading a long model takes several times as long since its nodes are ordered to save memory
source: https://github.com/sonos/tract/issues/1397
notes: >-
  The report's model was not at hand. This one is a chain of 512 layers, each with a different constant; the functions
  only keep its text short. The extra time is in into_runnable, which computes the order.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13, "local" : 1]>
    g (float[1,4] x) => (float[1,4] y) <float[1,4] s = {-1, -2, -3, -4}> {
      h1, s1 = local.stage (x, s)
      h2, s2 = local.stage (h1, s1)
      h3, s3 = local.stage (h2, s2)
      h4, s4 = local.stage (h3, s3)
      h5, s5 = local.stage (h4, s4)
      h6, s6 = local.stage (h5, s5)
      h7, s7 = local.stage (h6, s6)
      y, next = local.stage (h7, s7)
    }
    <domain: "local", opset_import: ["" : 13, "local" : 1]>
    stage (x, s) => (y, next) {
      h1, s1 = local.block (x, s)
      h2, s2 = local.block (h1, s1)
      h3, s3 = local.block (h2, s2)
      h4, s4 = local.block (h3, s3)
      h5, s5 = local.block (h4, s4)
      h6, s6 = local.block (h5, s5)
      h7, s7 = local.block (h6, s6)
      y, next = local.block (h7, s7)
    }
    <domain: "local", opset_import: ["" : 13, "local" : 1]>
    block (x, s) => (y, next) {
      h1, s1 = local.layer (x, s)
      h2, s2 = local.layer (h1, s1)
      h3, s3 = local.layer (h2, s2)
      h4, s4 = local.layer (h3, s3)
      h5, s5 = local.layer (h4, s4)
      h6, s6 = local.layer (h5, s5)
      h7, s7 = local.layer (h6, s6)
      y, next = local.layer (h7, s7)
    }
    <domain: "local", opset_import: ["" : 13, "local" : 1]>
    layer (x, s) => (y, next) {
      y = PRelu (x, s)
      one = Constant <value = float {1}> ()
      next = Add (s, one)
    }
inputs:
  x: [-1, -2, 3, -4]
expect:
  y: [1, 4, 3, 16]
cost: {than: 0.21.3, package: tract, load: 1.5}
backends: [[onnx-inline, tract]]
bugs:
  - package: tract
    introduced: 0.21.4
    fixed: 0.21.5
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: load, times: 5.7}
