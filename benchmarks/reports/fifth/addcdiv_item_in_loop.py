import torch


def update(weight, grad, mean, square, counter):
    counter.add_(1)
    mean.mul_(0.9).add_(grad, alpha=0.1)
    square.mul_(0.999).addcmul_(grad, grad, value=0.001)
    t = counter.item()
    rate = 0.001 / (1 - 0.9**t)
    scale = (square.sqrt() / (1 - 0.999**t) ** 0.5).add_(1e-8)
    weight.addcdiv_(mean, scale, value=-rate)


def train(start, grad):
    weight = start.clone()
    mean, square = torch.zeros_like(weight), torch.zeros_like(weight)
    counter = torch.tensor(0.0)
    for _ in range(6):
        update(weight, grad, mean, square, counter)
    return weight


torch.manual_seed(0)
w, g = torch.randn(32), torch.randn(32)
expected = train(w, g)
actual = torch.compile(train)(w, g)
print("max difference:", (expected - actual).abs().max().item())
assert torch.allclose(expected, actual, atol=1e-5)
