"""https://github.com/pytorch/pytorch/issues/185464"""

import torch
import torch.nn.functional as F

scores = torch.tensor([[1.0, -1.0, 0.5, 0.3, -0.2]])
labels = torch.tensor([[0, 1, -1, -1, -1]], dtype=torch.long)  # -1 ends the list of classes

a = scores.clone().requires_grad_(True)
eager_loss = F.multilabel_margin_loss(a, labels)
eager_loss.backward()
print(f"eager loss: {eager_loss.item()}")
print(f"eager grad: {a.grad}")

torch._dynamo.reset()
b = scores.clone().requires_grad_(True)
compiled_loss = torch.compile(lambda s: F.multilabel_margin_loss(s, labels))(b)
compiled_loss.backward()
print(f"compiled loss: {compiled_loss.item()}")
print(f"compiled grad: {b.grad}")
