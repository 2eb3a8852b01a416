title: A recorded golden with weights and a plain value
model:
  torch: |
    import torch

    class Model(torch.nn.Linear):
        def __init__(self):
            super().__init__(2, 2)

        def forward(self, x, scale: float):
            return {"y": super().forward(x) * scale, "none": None}
inputs:
  x: {shape: [2], fill: normal}
  scale: {value: 2.0}
backends: [torch-eager]
