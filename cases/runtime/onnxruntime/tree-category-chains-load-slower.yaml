title: Loading a tree with categorical splits takes time that doubles with each level
source: https://github.com/microsoft/onnxruntime/pull/27391
notes: >-
  LightGBM models test a set of categories by a chain of BRANCH_EQ nodes with one subtree in common. To merge a chain,
  the loader compares that subtree with itself, along every path.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13, "ai.onnx.ml" : 3]>
    g (float[8,22] x) => (float[8,1] y) {
      y = ai.onnx.ml.TreeEnsembleRegressor <n_targets = 1,
      nodes_treeids = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
      nodes_nodeids = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
      26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53,
      54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66],
      nodes_featureids = [0, 0, 0, 1, 1, 0, 2, 2, 0, 3, 3, 0, 4, 4, 0, 5, 5, 0, 6, 6, 0, 7, 7, 0, 8, 8, 0, 9, 9, 0,
      10, 10, 0, 11, 11, 0, 12, 12, 0, 13, 13, 0, 14, 14, 0, 15, 15, 0, 16, 16, 0, 17, 17, 0, 18, 18, 0, 19, 19, 0,
      20, 20, 0, 21, 21, 0, 0],
      nodes_modes = ["BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ",
      "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF",
      "BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF",
      "BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF",
      "BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF",
      "BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF",
      "BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF", "BRANCH_EQ", "BRANCH_EQ", "LEAF",
      "BRANCH_EQ", "BRANCH_EQ", "LEAF", "LEAF"],
      nodes_values = [1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0,
      2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0,
      0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0,
      1.0, 2.0, 0.0, 0.0],
      nodes_truenodeids = [3, 3, 0, 6, 6, 0, 9, 9, 0, 12, 12, 0, 15, 15, 0, 18, 18, 0, 21, 21, 0, 24, 24, 0, 27, 27,
      0, 30, 30, 0, 33, 33, 0, 36, 36, 0, 39, 39, 0, 42, 42, 0, 45, 45, 0, 48, 48, 0, 51, 51, 0, 54, 54, 0, 57, 57, 0,
      60, 60, 0, 63, 63, 0, 66, 66, 0, 0],
      nodes_falsenodeids = [1, 2, 0, 4, 5, 0, 7, 8, 0, 10, 11, 0, 13, 14, 0, 16, 17, 0, 19, 20, 0, 22, 23, 0, 25, 26,
      0, 28, 29, 0, 31, 32, 0, 34, 35, 0, 37, 38, 0, 40, 41, 0, 43, 44, 0, 46, 47, 0, 49, 50, 0, 52, 53, 0, 55, 56, 0,
      58, 59, 0, 61, 62, 0, 64, 65, 0, 0],
      target_treeids = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
      target_nodeids = [2, 5, 8, 11, 14, 17, 20, 23, 26, 29, 32, 35, 38, 41, 44, 47, 50, 53, 56, 59, 62, 65, 66],
      target_ids = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
      target_weights = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0,
      17.0, 18.0, 19.0, 20.0, 21.0, 22.0]> (x)
    }
inputs:
  x: {fill: 1}
cost: {than: 1.20.1, load: 1.5}
backends: [onnxruntime]
bugs:
  - introduced: 1.21.0
    fixed: 1.24.3
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: load, times: 33}
