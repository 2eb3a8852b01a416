title: TreeEnsembleRegressor returns its base value in place of adding it
source: https://github.com/onnx/onnx/pull/5665
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18, "ai.onnx.ml" : 3]>
    g (float[2,1] x) => (float[2,1] y) {
      y = ai.onnx.ml.TreeEnsembleRegressor <
        n_targets = 1, base_values = [100.0],
        nodes_treeids = [0, 0, 0], nodes_nodeids = [0, 1, 2], nodes_featureids = [0, 0, 0],
        nodes_modes = ["BRANCH_LEQ", "LEAF", "LEAF"], nodes_values = [0.5, 0.0, 0.0],
        nodes_truenodeids = [1, 0, 0], nodes_falsenodeids = [2, 0, 0], nodes_missing_value_tracks_true = [0, 0, 0],
        target_treeids = [0, 0], target_nodeids = [1, 2], target_ids = [0, 0], target_weights = [1.0, 2.0]
      > (x)
    }
inputs:
  x: [0, 1]
expect:
  y: [101, 102]
backends: [onnx-reference]
bugs:
  - introduced: 1.14.0
    fixed: 1.16.0
    symptom: {kind: value, got: {y: [100, 100]}}
